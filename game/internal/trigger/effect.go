package trigger

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/autoweapon"
	"altair/game/internal/combat"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// Perform carries out an effect for a hero, with no event behind it.
func Perform(w *world.World, h *world.Hero, do *data.Effect) {
	event := world.HeroEvent(data.OnTimer, h)
	(&response{w, h, &event}).perform(do, event.Source, fixed.One)
}

// perform carries out an effect. Strength multiplies a cast's damage and a status's amount.
func (r *response) perform(do *data.Effect, source world.Source, strength fixed.Num) {
	w, event := r.w, r.event
	status := combat.Application{Amount: do.Amount.Mul(strength), Duration: do.Duration, From: source}
	if do.Share > 0 {
		status.Amount = event.Amount.Mul(do.Share).Mul(strength)
	}
	if e := event.Enemy; e != nil && do.NeedsEnemy() {
		r.affectEnemy(do, e, status)
	}
	if do.AffectsHeroes() {
		for id := range r.recipients(do).All() {
			r.affectHero(do, &w.Heroes[id], status)
		}
	}
	if do.Drop != data.NoPickup && w.TrySpendWork(len(w.Pickups)) {
		pickup.Drop(w, do.Drop, event.Pos)
	}
	if do.Attract > 0 && r.hero.Alive() && w.TrySpendWork(len(w.Pickups)) {
		pickup.AttractGems(w, r.hero, func(gem *world.Pickup) bool { return gem.Pos.IsWithin(event.Pos, do.Attract) })
	}
	if do.Cast.Key != "" {
		source.Weapon = do.Cast.ID
		effect := autoweapon.Effect{Source: source, Cause: event.Cause, ExtraDamage: event.Amount.Mul(do.Share), Strength: strength}
		if r.placeCast(do, &effect) {
			autoweapon.CastEffect(w, &effect)
		}
	}
}

func (r *response) affectEnemy(do *data.Effect, e *world.Enemy, status combat.Application) {
	w := r.w
	if do.Consume.Key != "" {
		combat.RemoveEnemyStatus(w, e, do.Consume.ID)
	}
	if status.ID = do.Inflict.ID; do.Inflict.Key != "" {
		// The status counts as the weapon's, so that a talent can respond to what the weapon's own trigger inflicted.
		status.From.Weapon, status.From.Element = r.event.Weapon, r.event.Element
		combat.Inflict(w, e, status, r.event.HasWeapon && status.From.Slot == r.event.Slot)
	}
	combat.KnockBack(w, e, r.hero.Pos, do.Knockback)
	if hp := e.HP; do.Kill && e.IsTangible() && w.KindOf(e).IsHorde() && !e.IsElite() && combat.KillEnemy(w, e, r.hero) {
		combat.CreditDamage(w, &status.From, hp)
		kill := *r.event
		kill.On, kill.Source, kill.HasWeapon, kill.Cause, kill.Pos = data.OnKill, status.From, false, e.ID, e.Pos
		w.Raise(kill)
	}
}

func (r *response) recipients(do *data.Effect) world.SeatSet {
	switch self := r.hero.Seat.AsSet(); do.To {
	case data.ToFriend:
		if friend := r.friend(); friend != nil && (do.Radius == 0 || friend.Pos.IsWithin(r.hero.Pos, do.Radius)) {
			return friend.Seat.AsSet()
		}
		return 0
	case data.ToFriends:
		return r.w.FriendsWithin(r.hero, do.Radius)
	case data.ToParty:
		return r.w.FriendsWithin(r.hero, do.Radius) | self
	default:
		return self
	}
}

// friend is the event's teammate, or else the nearest. It is nil for a hero who has none.
func (r *response) friend() *world.Hero {
	return r.w.NearestHero(cmp.Or(r.event.Friend, r.w.FriendsOf(r.hero.Seat)), r.hero.Pos)
}

func (r *response) affectHero(do *data.Effect, h *world.Hero, status combat.Application) {
	w := r.w
	if !h.Alive() || w.IsSuspended(h.Seat) || !w.TrySpendWork(heroEffectWorkCost) {
		return
	}
	if do.Lose.Key != "" {
		combat.RemoveHeroStatus(w, h, do.Lose.ID)
	}
	if status.ID = do.Gain.ID; do.Gain.Key != "" {
		combat.ApplyHeroStatus(w, h, status)
	}
	switch heal := do.Heal.AddSat(h.Stats.MaxHP.Mul(do.HealShare)); {
	case h == r.hero:
		combat.AdjustHP(h, heal)
	case heal > 0: // nothing hurts a teammate
		combat.HealTeammate(w, r.hero, h, heal)
	}
	combat.StealLife(w, h, r.event.Amount.Mul(do.Lifesteal))
	h.ImmuneTimer, h.XP = max(h.ImmuneTimer, do.Immune), h.XP.AddSat(do.XP)
	recharge(&h.Cooldowns[data.DashSlot], do.RechargeDash)
	for slot := range h.Weapons() {
		recharge(&h.Weapons()[slot].Cooldown, do.RechargeWeapons)
	}
	for slot := range h.Abilities() {
		recharge(&h.Abilities()[slot].Cooldown, do.RechargeAbilities)
	}
}

func recharge(cooldown *fixed.Ticks, by fixed.Ticks) { *cooldown = max(*cooldown-by, 0) }

// placeCast sets where a cast happens, and which way it points. It reports false if there is no such place.
func (r *response) placeCast(do *data.Effect, effect *autoweapon.Effect) bool {
	w, h, event := r.w, r.hero, r.event
	effect.At, effect.Heading = event.Pos, event.Heading
	switch do.At {
	case data.AtEvent:
		if event.Enemy != nil && event.On.IsWeaponEvent() {
			effect.IgnoredEnemy = event.Enemy.ID
		}
		if event.On != data.OnTimer {
			return true
		}
	case data.AtHero:
		effect.At = h.Pos
	case data.AtNearestEnemy:
		e := autoweapon.NearestThreat(w, h.Pos)
		if e != nil {
			effect.At, effect.Heading, effect.Cause = e.Pos, e.Pos.Sub(h.Pos).Angle(), e.ID
		}
		return e != nil
	case data.AtFriend:
		friend := r.friend()
		if friend == nil {
			return false
		}
		// Any cause but 0 keeps the effect from being drawn on its owner.
		effect.At, effect.Cause = friend.Pos, cmp.Or(effect.Cause, 1+world.ID(friend.Seat))
	case data.AtGem:
		gem := r.gemNearEnemies()
		if gem == nil {
			return false
		}
		effect.At, effect.Cause = gem.Pos, gem.ID
	}
	effect.Heading = autoweapon.AimHeading(w, h, effect.At)
	return true
}

// gemNearEnemies is a random gem on the ground in the hero's view that an enemy is about to step on, or nil.
func (r *response) gemNearEnemies() *world.Pickup {
	const tries, nearness = 8, 60 * fixed.One
	w, rng := r.w, r.w.RNG(world.ForTrigger, world.ID(r.hero.Seat))
	if !w.TrySpendWork(len(w.Pickups)) {
		return nil
	}
	first, left := int(rng.IntN(int32(len(w.Pickups)))), tries
	for i := 0; i < len(w.Pickups) && left > 0; i++ {
		gem := &w.Pickups[(first+i)%len(w.Pickups)]
		if gem.Kind != data.Gem || gem.FlightTimer > 0 || !w.IsInView(r.hero, gem.Pos, 0) {
			continue
		}
		for range w.EnemiesInCircle(gem.Pos, nearness) {
			return gem
		}
		left--
	}
	return nil
}
