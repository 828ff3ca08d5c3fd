package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// RaiseDowned stands up the heroes who were waiting for a rescue. The dead stay dead.
func RaiseDowned(w *world.World) {
	for id := range w.HeroesWhere((*world.Hero).Downed).All() {
		h := &w.Heroes[id]
		combat.ReviveHero(h, fixed.One, 0)
		h.DownedTimer, h.RescueProgress = 0, 0
	}
}

// SettleChoices takes the place of UpdateLevels at dawn. It closes each chest and picks from each hand, so that nothing waits for
// a player and the results still have every gain.
func SettleChoices(w *world.World) {
	const maxHandsPerTick = 8
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		for h.Level < w.Rules.Hero.Levels.Max && h.XP >= w.XPToNextLevel(h) {
			levelUp(w, h)
		}
		h.ImmuneTimer = 0 // nothing counts it down any more, and it would make the hero blink
		if h.Chest.Timer = 0; !h.Offer.IsOpen() {
			dealNextHand(w, h)
		}
		for hands := 0; hands < maxHandsPerTick && h.Offer.IsOpen(); hands++ {
			pickAtRandom(w, h)
		}
		h.Offer.Cards = [data.MaxCards]world.Card{} // any more are dealt again in the next tick
	}
}
