package boss

import (
	"slices"

	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// wearDown notes the marks that the boss's HP has fallen past.
func wearDown(w *world.World, fight *world.Fight, e *world.Enemy) {
	left, phases := e.HP.Div(e.MaxHP), w.Rules.Enemies[fight.Kind].Phases
	if mark := fixed.One - w.Rules.BossScaling.FeedEvery.Ratio(fight.Marks+1, 1); left < mark && mark < fixed.One {
		fight.Marks++
		w.Emit(world.EventKey{Kind: world.BossWorn, Enemy: e.Kind}, e.Pos).Amount = mark
	}
	if next := int(fight.Phase) + 1; next < len(phases) && left < phases[next].Under {
		fight.Phase++
		enterPhase(w, fight, e)
		w.Emit(world.EventKey{Kind: world.BossEnraged, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
}

// enterPhase starts each attack half cooled, so that they do not all come at once.
func enterPhase(w *world.World, fight *world.Fight, e *world.Enemy) {
	stage := w.Stage(fight)
	e.Speed = w.KindOf(e).Speed.Mul(stage.Speed).PerTick()
	fight.PhaseBegan, fight.Opened, fight.Shield = w.Run.Clock, stage.Opening.Key == "", stage.Shield
	for i, attack := range stage.Attacks {
		fight.Cooldowns[i] = enemy.CooldownOf(w, attack.ID) / 2
	}
}

// chooseAttack begins with the phase's opening, and then prefers the later rows, which are the
// rarer attacks. A free attack comes whatever the boss is doing, unless it staggers.
func chooseAttack(w *world.World, fight *world.Fight, e *world.Enemy) {
	if e.Action == world.Recovering && w.Rules.Attacks[e.Attack].Exposes > 0 {
		return
	}
	stage, ticks := w.Stage(fight), enemy.HastenedTicks(w, fight)
	if !fight.Opened && e.Action == world.Walking {
		fight.Opened = enemy.BeginAttack(w, e, stage.Opening.ID)
	}
	for i, attack := range slices.Backward(stage.Attacks) {
		cooldown, able := &fight.Cooldowns[i], e.Action == world.Walking || w.Rules.Attacks[attack.ID].Free
		if *cooldown = max(*cooldown-ticks, 0); *cooldown == 0 && able && enemy.BeginAttack(w, e, attack.ID) {
			*cooldown = enemy.CooldownOf(w, attack.ID)
		}
	}
}
