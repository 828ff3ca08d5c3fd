// Package aimedweapon is what a player aims: the dash, the shot and the heal, and the weapons that lie on a
// map. An ability is a row of arms.toml, and a new behaviour is one function here.
package aimedweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// activation is one press of one button.
type activation struct {
	*data.AimedWeapon
	w     *world.World
	hero  *world.Hero
	id    data.AimedWeaponID
	input world.Input
}

// HandleInput runs the cooldowns, and uses each ready arm whose button is down.
func HandleInput(w *world.World, frame *world.Frame) {
	for id := range w.PlayingSeats().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		for slot := range len(w.Mode().Loadout.AimedWeapons) {
			h.Cooldowns[slot].CountDown()
			if h.Alive() && h.StunTimer == 0 && h.Cooldowns[slot] == 0 && input.Buttons&world.ButtonForSlot(slot) != 0 {
				activateSlot(w, h, slot, input)
			}
		}
	}
}

func activateSlot(w *world.World, h *world.Hero, slot int, input world.Input) {
	id, _ := w.AimedWeaponInSlot(h, slot)
	a := activation{AimedWeapon: &w.Rules.AimedWeapons[id], w: w, hero: h, id: id, input: input}
	if !a.runBehaviour() {
		return
	}
	h.CooldownTotals[slot] = max(a.Cooldown.Mul(h.Stats.Cooldown), 1)
	h.Cooldowns[slot] = h.CooldownTotals[slot]
	if slot == data.ShootSlot && h.Ammo > 0 && !w.Run.Modifiers.InfiniteAmmo {
		h.Ammo--
	}
	event := w.Emit(world.EventKey{Kind: world.AimedWeaponUsed, Seat: h.Seat, AimedWeapon: id}, h.Pos)
	event.Heading, event.Reach = a.heading(), a.Reach
}

// runBehaviour reports false if there was nothing to do, which costs no cooldown.
func (a *activation) runBehaviour() bool {
	switch a.Behaviour {
	case data.AimedDash:
		a.startDash()
	case data.AimedHeal:
		return a.healSelf()
	case data.AimedSwing:
		a.swingMelee()
	case data.AimedProjectile, data.AimedGrenade:
		a.fireProjectiles()
	}
	return true
}

// heading is the way that the hero runs, for a dash, and otherwise the aim.
func (a *activation) heading() fixed.Angle {
	moving, aiming := a.input.Buttons&world.Moving != 0, a.input.Buttons&world.Aiming != 0
	switch {
	case moving && (a.Behaviour == data.AimedDash || !aiming):
		return a.input.Move.Angle()
	case aiming:
		return a.input.Aim.Angle()
	}
	return a.hero.Facing
}

// lagTicks is the game ticks by which the player saw the other heroes late.
func (a *activation) lagTicks() uint8 {
	if a.input.Buttons&world.Shooting == 0 {
		return 0
	}
	return uint8(min(fixed.Ticks(a.input.LagTicks)*a.w.TicksPerFrame(), world.MaxLagTicks))
}

func (a *activation) healSelf() bool {
	hurt := a.hero.HP < a.hero.Stats.MaxHP
	if hurt {
		combat.HealHero(a.w, a.hero, a.Damage)
	}
	return hurt
}

func (a *activation) swingMelee() {
	a.hero.ImmuneTimer = 0
	from, heading := a.hero.Pos, a.heading()
	hit := combat.AimedHit{By: a.hero, Weapon: a.id, Damage: a.Damage}
	for target := range hitboxes(a.w, a.hero.Seat, a.lagTicks()) {
		inArc := heading.WithinArc(target.pos.Sub(from).Angle(), a.Arc) || target.pos.IsWithin(from, target.radius)
		if target.hero != a.hero && inArc && target.pos.IsWithin(from, a.Reach+target.radius) && a.w.HasLineOfSight(from, target.pos) {
			target.applyHit(a.w, &hit)
		}
	}
}

func (a *activation) fireProjectiles() {
	a.hero.ImmuneTimer = 0
	life := fixed.TravelTime(a.Reach, a.Speed)
	if a.Behaviour == data.AimedGrenade {
		life = max(a.Fuse, 1)
	}
	for i := range a.Count {
		aside := fixed.Degrees(a.Arc.MulDiv(2*i+1-a.Count, 2*max(a.Count-1, 1)))
		a.w.AddProjectile(world.Projectile{
			Entity: world.Entity{Pos: a.hero.Pos}, Owner: a.hero.Seat, Weapon: a.id,
			Vel: (a.heading() + aside).Vec(a.Speed.PerTick()), Life: life, LagTicks: a.lagTicks(),
		})
	}
}
