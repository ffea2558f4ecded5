.PHONY: bench-chain

bench-chain: $(AZAR) ## Time azar chain on small and large chains
	@bench/chain.sh $<
