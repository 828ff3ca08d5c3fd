package boss

import (
	"slices"

	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// checkHPThresholds notes the marks that the boss's HP has fallen past.
func checkHPThresholds(w *world.World, fight *world.BossFight, e *world.Enemy) {
	left, phases := e.HP.Div(e.MaxHP), w.Rules.Enemies[fight.Kind].Phases
	if threshold := fixed.One - w.Rules.BossScaling.FeedHPStep.MulDiv(fight.HPMilestones+1, 1); left < threshold && threshold < fixed.One {
		fight.HPMilestones++
		w.Emit(world.EventKey{Kind: world.BossHPMilestone, Enemy: e.Kind}, e.Pos).Amount = threshold
	}
	if next := int(fight.Phase) + 1; next < len(phases) && left < phases[next].HPThreshold {
		fight.Phase++
		enterPhase(w, fight, e)
		w.Emit(world.EventKey{Kind: world.BossPhaseChanged, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
}

// enterPhase starts each attack half cooled, so that they do not all come at once.
func enterPhase(w *world.World, fight *world.BossFight, e *world.Enemy) {
	phase := w.BossPhase(fight)
	e.Speed = w.KindOf(e).Speed.Mul(phase.Speed).PerTick()
	fight.PhaseStartTick, fight.OpeningUsed, fight.Shield = w.Run.Clock, phase.Opening.Key == "", phase.Shield
	for i, attack := range phase.Attacks {
		fight.Cooldowns[i] = enemy.AttackCooldown(w, attack.ID) / 2
	}
}

// chooseAttack begins with the phase's opening, and then prefers the later rows, which are the
// rarer attacks. A free attack comes whatever the boss is doing, unless it staggers.
func chooseAttack(w *world.World, fight *world.BossFight, e *world.Enemy) {
	if e.Action == world.Recovering && w.Rules.Attacks[e.Attack].RecoveryVulnerability > 0 {
		return
	}
	phase, ticks := w.BossPhase(fight), enemy.CooldownStep(w, fight)
	if !fight.OpeningUsed && e.Action == world.Walking {
		fight.OpeningUsed = enemy.BeginAttack(w, e, phase.Opening.ID)
	}
	for i, attack := range slices.Backward(phase.Attacks) {
		cooldown, able := &fight.Cooldowns[i], e.Action == world.Walking || w.Rules.Attacks[attack.ID].KeepsMoving
		if *cooldown = max(*cooldown-ticks, 0); *cooldown == 0 && able && enemy.BeginAttack(w, e, attack.ID) {
			*cooldown = enemy.AttackCooldown(w, attack.ID)
		}
	}
}
