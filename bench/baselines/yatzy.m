% Five-dice Yatzy on arrays: all unfinished games throw together. Timed as in timing.h.
1;

function throws = total_throws(games)
  dice = zeros(games, 5);
  thrown = true(games, 5);
  throws = 0;
  while !isempty(dice)
    throws += rows(dice);
    dice(thrown) = randi(6, nnz(thrown), 1);
    thrown = dice != most_common(dice);
    unfinished = any(thrown, 2);
    dice = dice(unfinished, :);
    thrown = thrown(unfinished, :);
  end
end

function face = most_common(dice)
  counts = sum(dice == reshape(6:-1:1, 1, 1, 6), 2);
  [~, place] = max(counts, [], 3);
  face = 7 - place;
end

batch = 20000;
games = throws = 0;
start = cputime();
do
  throws += total_throws(batch);
  games += batch;
  seconds = cputime() - start;
until seconds >= 0.5
printf("games,seconds,mean\n%d,%f,%f\n", games, seconds, throws / games);
