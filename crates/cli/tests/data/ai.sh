#!/bin/sh
# An exec: AI that takes the last legal move, or with side=left the first. From its third move on
# it has the habit that $1 names.
echo $$ >> started
printf 'a banner with no line end'
echo 'tumi-ai 1'
echo 'name: edge'
echo 'option: side=right left|right Where it plays'
echo end
count=0
while read -r first rest; do
    case $first in
        new) options=$rest && echo end ;;
        moves:) if [ "$options" = side=left ]; then move=${rest%% *}; else move=${rest##* }; fi ;;
        end)
            count=$((count + 1))
            echo "thinking about $move" && echo "move $count" >&2
            if [ $count -ge 3 ]; then
                case $1 in
                    crash) exit 3 ;;
                    hang) sleep 600 & echo $! >> started && wait ;;
                    flood) yes '' ;;
                    illegal) move=9Q ;;
                    error) echo 'error: no idea' ;;
                    mute) echo end ;;
                    brief) printf 'choice: %s\nend\n' "$move" && exit ;;
                esac
            fi
            printf 'choice: %s\r\nend\r\n' "$move"
            ;;
    esac
done
echo "$count moves in all" >&2
