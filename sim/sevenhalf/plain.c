#include "sim/sevenhalf/plain.h"

#include "sim/sevenhalf/decide.h"

// Any card that is still in the pack, which is the same as the top one after a shuffle.
static uint32_t draw_from_pack(uint32_t decks, SevenhalfDealer dealer, const uint8_t *dealt,
                               uint32_t count) {
    uint32_t gone[SEVENHALF_RANKS] = {0};
    for (uint32_t at = 0; at < count; at++)
        gone[dealt[at]]++;
    const uint32_t copies = decks * SEVENHALF_SUITS;
    uint32_t place = dealer.below(dealer.source, copies * SEVENHALF_RANKS - count), rank = 0;
    for (; rank + 1 < SEVENHALF_RANKS && place >= copies - gone[rank]; rank++)
        place -= copies - gone[rank];
    return rank;
}

// False if the hand goes bust.
static bool deal(const SevenhalfRules *rules, SevenhalfDealer dealer, SevenhalfGame *game,
                 SevenhalfHand *hand) {
    const uint32_t count = game->bettor.cards + game->bank.cards;
    const uint32_t rank = rules->decks ? draw_from_pack(rules->decks, dealer, game->ranks, count)
                                       : dealer.below(dealer.source, SEVENHALF_RANKS);
    game->ranks[count] = (uint8_t)rank;
    sevenhalf_take(hand, rank < SEVENHALF_FACE ? rank : SEVENHALF_FACE);
    return hand->score <= SEVENHALF_LIMIT;
}

static bool bettor_wins(const SevenhalfRules *rules, SevenhalfStrategy strategy,
                        SevenhalfDealer dealer, SevenhalfGame *game) {
    while (sevenhalf_bettor_draws(rules, strategy, &game->bettor))
        if (!deal(rules, dealer, game, &game->bettor))
            return false;
    while (sevenhalf_bank_draws(rules, &game->bettor, &game->bank))
        if (!deal(rules, dealer, game, &game->bank))
            return true;
    return sevenhalf_bettor_leads(rules, &game->bettor, &game->bank);
}

bool sevenhalf_play(const SevenhalfRules *rules, SevenhalfStrategy strategy, SevenhalfDealer dealer,
                    SevenhalfGame *game) {
    *game = (SevenhalfGame){.strategy = strategy};
    game->bettor_wins = bettor_wins(rules, strategy, dealer, game);
    return sevenhalf_counts_as_win(rules, game->bettor_wins);
}
