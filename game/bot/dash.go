package bot

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// wantsHeroDash reports whether to use the dash of Survival, which passes through enemies, in the direction that the bot walks.
func (p *planner) wantsHeroDash(heading fixed.Angle) bool {
	const escapeGain, attackLoss = 500, 60 // in the units of moveCost
	w, h := p.w, p.hero
	if h.Cooldowns[data.DashSlot] > p.reactionDelay*w.TicksPerFrame() || !p.remembersDash() {
		return false
	}
	walked := p.posAfterStep(heading.Vec(p.speed * sampleInterval))
	landing := p.posAfterStep(heading.Vec(w.Rules.Hero.Dash.Reach))
	gain := p.harmAt(walked) - p.harmAt(landing)
	leavesRescue := p.goal.weight >= rescueWeight && p.from.IsWithin(p.goal.pos, w.Rules.Revival.Range)
	if gain > escapeGain {
		return !leavesRescue || h.HP < h.Stats.MaxHP/3
	}
	return !leavesRescue && gain > -attackLoss && (isHeld(w, h) || p.plansBuild && len(p.threats) > 0 && dashAttacks(w, h))
}

// isHeld reports whether an enemy has latched on to the hero or hooked them. A dash breaks free.
func isHeld(w *world.World, h *world.Hero) bool {
	return world.Find(w.Enemies, func(e *world.Enemy) bool { return e.Latched && e.Alive() && e.Target == h.Seat }) != nil ||
		world.Find(w.Hazards, func(hook *world.Hazard) bool {
			return hook.HitSeats.Has(h.Seat) && w.Rules.Attacks[hook.Attack].Behaviour == data.Hook
		}) != nil
}

// harmAt is the cost of standing at a position a moment after the bot's decision takes effect.
func (p *planner) harmAt(pos fixed.Vec) int64 {
	return p.threatCostAt(pos, sampleInterval) + dangerCostAt(p.dangers[0], pos, p.w.Rules.Hero.Radius)
}

// remembersDash is true for only part of the time, for a bot that seldom dashes.
func (p *planner) remembersDash() bool {
	return p.dashInterval == 0 || p.w.Run.Clock%p.dashInterval < fixed.Second
}

// dashAttacks reports whether the hero has a trigger for dashing, which makes a dash worth using for more than escape.
func dashAttacks(w *world.World, h *world.Hero) bool {
	hearsDash := func(t data.Trigger) bool { return t.On == data.OnDash || t.On == data.OnDashEnd }
	for _, traits := range w.TraitsOf(h) {
		if slices.ContainsFunc(traits.Triggers, hearsDash) {
			return true
		}
	}
	return slices.ContainsFunc(h.AutoWeapons[:], func(held world.WeaponState) bool {
		return held.Level > 0 && slices.ContainsFunc(w.Rules.AutoWeapons[held.ID].Triggers, hearsDash)
	})
}
