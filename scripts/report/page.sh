#!/usr/bin/env bash
# Usage: page.sh README.md
# Prints the Markdown as one self-contained page. Each figure is embedded as an image of its own,
# since SVGs that are written into a page share their element ids.
set -euo pipefail
export LC_ALL=C

embed_figures() {
    local line image='^<p><img src="([^"]*)" (.*)$' caption='^<em>(.*)</em></p>$' in_figure=''
    while IFS= read -r line; do
        if [[ $line =~ $image ]]; then
            printf '<figure><img src="data:image/svg+xml;base64,'
            base64 --wrap=0 "$1/${BASH_REMATCH[1]}"
            echo "\" ${BASH_REMATCH[2]}"
            in_figure=yes
        elif [[ $in_figure && $line =~ $caption ]]; then
            echo "<figcaption>${BASH_REMATCH[1]}</figcaption></figure>"
            in_figure=''
        else
            printf '%s\n' "$line"
        fi
    done
}

cat <<END
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>$(sed -n -E '/^#+ /{s///p;q}' "$1")</title>
<style>
$(cat "$(dirname "$0")/page.css")
</style>
<main>
END
cmark-gfm --unsafe --smart --extension table "$1" | sed -E 's/\(p (=|&lt;) /(p\&nbsp;\1\&nbsp;/g' |
    embed_figures "$(dirname "$1")"
echo '</main>'
echo '</html>'
