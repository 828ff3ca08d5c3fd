// Package aimedweapon is what a player aims: the dash, the shot and the heal, and the weapons that lie on a
// map. An ability is a row of arms.toml, and a new behaviour is one function here.
package aimedweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// use is one press of one button.
type use struct {
	*data.Arm
	w     *world.World
	hero  *world.Hero
	id    data.ArmID
	input world.Input
}

// Use runs the cooldowns, and uses each ready arm whose button is down.
func Use(w *world.World, frame *world.Frame) {
	for id := range w.Playing().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		for slot := range len(w.Mode().Loadout.Arms) {
			h.Cooldowns[slot].CountDown()
			if h.Alive() && h.StunFor == 0 && h.Cooldowns[slot] == 0 && input.Buttons&world.ArmButton(slot) != 0 {
				press(w, h, slot, input)
			}
		}
	}
}

func press(w *world.World, h *world.Hero, slot int, input world.Input) {
	id, _ := w.ArmIn(h, slot)
	u := use{Arm: &w.Rules.Arms[id], w: w, hero: h, id: id, input: input}
	if !u.act() {
		return
	}
	h.Recharges[slot] = max(u.Cooldown.Mul(h.Stats.Cooldown), 1)
	h.Cooldowns[slot] = h.Recharges[slot]
	if slot == data.ShootSlot && h.Ammo > 0 && !w.Run.Modifiers.InfiniteAmmo {
		h.Ammo--
	}
	event := w.Emit(world.EventKey{Kind: world.ArmUsed, Seat: h.Seat, Arm: id}, h.Pos)
	event.Heading, event.Reach = u.heading(), u.Reach
}

// act reports false if there was nothing to do, which costs no cooldown.
func (u *use) act() bool {
	switch u.Behaviour {
	case data.Lunge:
		u.dash()
	case data.Mend:
		return u.heal()
	case data.Cut:
		u.swing()
	case data.Loose, data.Throw:
		u.loose()
	}
	return true
}

// heading is the way that the hero runs, for a dash, and otherwise the aim.
func (u *use) heading() fixed.Angle {
	moving, aiming := u.input.Buttons&world.Moving != 0, u.input.Buttons&world.Aiming != 0
	switch {
	case moving && (u.Behaviour == data.Lunge || !aiming):
		return u.input.Move.Angle()
	case aiming:
		return u.input.Aim.Angle()
	}
	return u.hero.Facing
}

// behind is the game ticks by which the player saw the other heroes late.
func (u *use) behind() uint8 {
	if u.input.Buttons&world.Shooting == 0 {
		return 0
	}
	return uint8(min(fixed.Ticks(u.input.Behind)*u.w.Pace(), world.MostBehind))
}

func (u *use) heal() bool {
	hurt := u.hero.HP < u.hero.Stats.MaxHP
	if hurt {
		combat.Heal(u.w, u.hero, u.Damage)
	}
	return hurt
}

func (u *use) swing() {
	u.hero.ImmuneFor = 0
	from, heading := u.hero.Pos, u.heading()
	hit := combat.Hit{By: u.hero, Arm: u.id, Damage: u.Damage}
	for target := range bodies(u.w, u.hero.Seat, u.behind()) {
		inArc := heading.Within(target.pos.Sub(from).Angle(), u.Arc) || target.pos.Near(from, target.radius)
		if target.hero != u.hero && inArc && target.pos.Near(from, u.Reach+target.radius) && u.w.InSight(from, target.pos) {
			target.take(u.w, &hit)
		}
	}
}

func (u *use) loose() {
	u.hero.ImmuneFor = 0
	life := fixed.TravelTime(u.Reach, u.Speed)
	if u.Behaviour == data.Throw {
		life = max(u.Fuse, 1)
	}
	for i := range u.Count {
		aside := fixed.Degrees(u.Arc.Ratio(2*i+1-u.Count, 2*max(u.Count-1, 1)))
		u.w.AddBolt(world.Bolt{
			Entity: world.Entity{Pos: u.hero.Pos}, Owner: u.hero.Seat, Arm: u.id,
			Vel: (u.heading() + aside).Step(u.Speed.PerTick()), Life: life, Behind: u.behind(),
		})
	}
}
