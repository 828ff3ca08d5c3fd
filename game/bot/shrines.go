package bot

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// wantsShrine reports whether a shrine has a choice that the bot would take.
func wantsShrine(w *world.World, h *world.Hero, row *data.StageEvent) bool {
	return slices.ContainsFunc(row.Boons, func(ref data.Ref[data.BoonID]) bool {
		boon := &w.Rules.Boons[ref.ID]
		return w.CanTakeBoon(h, boon) && boonScore(h, boon) > 0
	})
}

// boonScore is 0 or less for a boon that the bot declines. It plays to survive, so coins are worth nothing to it, and it cannot judge
// a change of talent or weapon.
func boonScore(h *world.Hero, boon *data.Boon) int32 {
	const perRelic, perLevelUp, perReroll, perElite, perWholeHP, perMaxHP = 30, 8, 2, 5, 40, 100
	health := h.HP.Div(h.Stats.MaxHP)
	if boon.Weapon != data.NoWeaponAction || boon.HasTrial() || boon.Elites > 0 && health < fixed.One*3/4 {
		return 0
	}
	healed := min(boon.Do.HealShare, fixed.One-health)
	return perRelic*boon.Relics + perLevelUp*boon.LevelUps + perReroll*boon.Rerolls + perElite*boon.Elites +
		healed.MulDiv(perWholeHP, 1).Floor() + boon.MaxHP.MulDiv(perMaxHP, 1).Floor()
}

func chooseBoon(w *world.World, h *world.Hero) world.Command {
	choice, highest := world.Command{Kind: world.SkipCards, Seat: h.Seat, Serial: h.Offer.Serial}, int32(0)
	for i, card := range h.Offer.DealtCards() {
		if score := boonScore(h, &w.Rules.Boons[card.Boon]); score > highest {
			choice.Kind, choice.Value, highest = world.PickCard, uint8(i), score
		}
	}
	return choice
}

// hasSeenShrine is true once the hero has walked up to it, whatever came of that.
func (p *planner) hasSeenShrine(e *world.StageEvent) bool {
	return p.hero.Shrine.Number == e.Number && p.hero.Shrine.Kind == e.Kind
}
