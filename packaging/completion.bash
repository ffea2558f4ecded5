# Bash completion for azar. It asks the program's --help, so it knows every command and option.

# The first column of a help page: commands, or options with their placeholders.
_azar_entries() {
    "$@" --help 2>/dev/null | awk -F '  +' '/^Examples:/ { exit } /^  [-a-z]/ { print $2 }'
}

_azar() {
    local program=${1/#\~\//$HOME/} typed=$2 previous=$3
    local name words='' command=() options placeholder
    local given="${COMP_WORDS[*]:1:COMP_CWORD-1} "
    given=${given# }
    given=${given#help }
    if [ "$previous" = = ]; then # bash splits --kernel=fast into three words
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    while read -r name; do
        if [[ $given == "$name "* ]]; then
            read -ra command <<<"$name"
        elif [[ $name == "$given"* ]]; then
            name=${name#"$given"}
            words+=" ${name%% *}"
        fi
    done < <(_azar_entries "$program")

    if ((${#command[@]})); then
        options=$(_azar_entries "$program" "${command[@]}")
        placeholder=$(awk -v name="$previous" '$1 == name { print $2 }' <<<"$options")
        if [[ $placeholder == *'|'* ]]; then
            words=${placeholder//|/ }
        elif [[ -z $placeholder && $typed == -* ]]; then
            words="--help $(cut -d ' ' -f 1 <<<"$options")"
        fi
    elif [[ $typed == -* ]]; then
        words='--help --version'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed" | sort -u)
}

# With nothing to offer, bash completes file names.
complete -o default -F _azar azar
