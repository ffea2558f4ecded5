.PHONY: bench-chain

bench-chain: $(AZAR) | needs-bench ## Time azar chain on small and large chains
	@bench/chain.sh $<
