// Package aimedweapon runs the weapons that a player aims: the dash, the shot, the heal, and weapon pickups. Each is a row of
// arms.toml, and each behaviour is a case in runBehaviour.
package aimedweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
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

func HandleInput(w *world.World, frame *world.Frame) {
	for id := range w.PlayingSeats().All() {
		h, input := &w.Heroes[id], frame.Inputs[id]
		for slot := range len(w.Mode().Loadout.AimedWeapons) {
			h.Cooldowns[slot].CountDown()
			if h.Alive() && !h.Stunned && h.Cooldowns[slot] == 0 && input.Buttons&world.ButtonForSlot(slot) != 0 {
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

// lagTicks is how many game ticks late the player saw the other heroes.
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

func (a *activation) startDash() {
	speed := a.Speed.Mul(a.w.Run.Modifiers.Speed)
	a.hero.DashTimer, a.hero.DashYields = fixed.TravelTime(a.Reach, speed), false
	a.hero.Dash = a.heading().Vec(a.Reach.MulDiv(1, int32(a.hero.DashTimer)))
	event := world.HeroEvent(data.OnDash, a.hero)
	event.Heading = a.heading()
	a.w.Raise(event)
}

// MoveDashingHero moves a hero for a tick, and stops it at the first enemy or opponent. It takes short substeps, since sliding
// along a wall may turn it toward one.
func MoveDashingHero(w *world.World, h *world.Hero) {
	const substepLength, maxSubsteps = tilemap.TileSize / 4, 256
	substeps := int32(max(h.Vel.Len(), 0)/substepLength) + 1
	for range min(substeps, maxSubsteps) {
		step := w.MoveBody(h.Pos, h.Vel.MulDiv(1, substeps)).Sub(h.Pos)
		fraction := fixed.One
		for target := range hitboxes(w, h.Seat, 0) {
			if target.hero == nil || w.AreOpponents(h.Seat, target.hero.Seat) {
				fraction = min(fraction, target.fractionBeforeContact(w, h.Pos, step, w.Rules.Hero.Radius))
			}
		}
		if h.Pos = w.MoveBody(h.Pos, step.Mul(fraction)); fraction < fixed.One {
			h.DashTimer = 0
			return
		}
	}
}

// UpdatePickupSpots gives each of the map's weapons and orbs to the nearest hero in range, and respawns those that were taken.
func UpdatePickupSpots(w *world.World) {
	tiles, active := w.TileMap(), w.ActiveSeats()
	if tiles == nil {
		return
	}
	for i := range tiles.PickupSpots {
		spot := &tiles.PickupSpots[i]
		w.Run.SpotRespawnTimers[i].CountDown()
		h := w.NearestHero(active, spot.Pos)
		if h == nil || !w.IsPickupSpotReady(i) || !h.Pos.IsWithin(spot.Pos, w.Rules.Duel.PickupRange) || !w.HasLineOfSight(h.Pos, spot.Pos) {
			continue
		}
		key := world.EventKey{Kind: world.OrbTaken, Seat: h.Seat, Subject: world.ID(i + 1)}
		if spot.IsOrb {
			before := h.RunStats.Score
			w.Run.SpotRespawnTimers[i] = w.Mode().Waves.OrbRespawnDelay
			h.RunStats.Orbs++
			w.AddScore(h, w.Mode().Scoring.Orb)
			w.Emit(key, spot.Pos).Amount = fixed.FromInt(h.RunStats.Score - before)
			continue
		}
		key.Kind, key.AimedWeapon = world.AimedWeaponTaken, w.PickupSpotWeapon(spot)
		weapon := &w.Rules.AimedWeapons[key.AimedWeapon]
		h.HeldWeapon, h.Ammo, w.Run.SpotRespawnTimers[i] = key.AimedWeapon, weapon.Ammo, max(weapon.RespawnDelay, fixed.Second)
		w.Emit(key, spot.Pos)
	}
}
