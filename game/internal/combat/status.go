package combat

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Application is one application of a status.
type Application struct {
	ID       data.StatusID
	Amount   fixed.Num
	Duration fixed.Ticks // 0 for the row's
	Stacks   int32       // 0 for the row's
	Charges  uint8       // at least 1
	From     world.Source
}

// mergeStatus adds an application to a list. A weaker one never undoes or prolongs a stronger one.
func mergeStatus(list world.Statuses, row *data.Status, a *Application) (applied, changed bool) {
	old, duration := list.Get(a.ID), min(cmp.Or(a.Duration, row.Duration, fixed.Hour), fixed.Hour)
	amount := min(old.Amount.AddSat(a.Amount), a.Amount.MulDiv(cmp.Or(a.Stacks, row.Stacks, 1), 1), data.MaxValue)
	if amount <= 0 || amount < old.Amount {
		return false, false
	}
	if amount == old.Amount {
		duration = max(duration, old.Remaining)
	}
	return true, list.Put(world.Status{
		ID: a.ID, Owner: a.From.Owner, Slot: a.From.Slot, Charges: max(a.Charges, old.Charges, 1), Remaining: duration, Amount: amount,
	})
}

// ApplyEnemyStatus reports whether the status took hold. One that stops attacks also interrupts the attack in progress.
func ApplyEnemyStatus(w *world.World, e *world.Enemy, a Application) bool {
	row, kind := &w.Rules.Statuses[a.ID], w.KindOf(e)
	if !e.Alive() || kind.Role == data.Prop || row.HordeOnly && !kind.IsHorde() {
		return false
	}
	if e.IsElite() && (row.Stuns || row.Disarms) {
		a.Duration = max(cmp.Or(a.Duration, row.Duration, fixed.Hour).Mul(w.Rules.Elites.StunShare), 1)
	}
	applied, changed := mergeStatus(e.Statuses(), row, &a)
	if changed {
		w.SumEnemyStatuses(e)
	}
	if applied && (row.Stuns || row.Disarms) {
		e.Action = world.Walking
	}
	return applied
}

// Inflict is ApplyEnemyStatus for a hero's hit or trigger, which that hero's triggers hear of.
func Inflict(w *world.World, e *world.Enemy, a Application, hasWeapon bool) {
	if row := &w.Rules.Statuses[a.ID]; row.Damage > 0 {
		a.Duration = max(cmp.Or(a.Duration, row.Duration, fixed.Hour).Mul(w.Heroes[a.From.Owner].Stats.Duration), 1)
	}
	if ApplyEnemyStatus(w, e, a) {
		w.Raise(world.TriggerEvent{
			On: data.OnInflict, Source: a.From, HasWeapon: hasWeapon, Enemy: e, Cause: e.ID, Pos: e.Pos, HPBefore: e.HP, Status: a.ID,
		})
	}
}

// StunEnemy is for the rules' own stuns, such as that of a summoned enemy. They work on any kind of enemy.
func StunEnemy(w *world.World, e *world.Enemy, duration fixed.Ticks) {
	if duration > 0 && e.Alive() {
		mergeStatus(e.Statuses(), &w.Rules.Statuses[data.Stunned], &Application{ID: data.Stunned, Amount: fixed.One, Duration: duration})
		w.SumEnemyStatuses(e)
		e.Action = world.Walking
	}
}

func RemoveEnemyStatus(w *world.World, e *world.Enemy, id data.StatusID) {
	if e.Statuses().RemoveWhere(func(s *world.Status) bool { return s.ID == id }) {
		w.SumEnemyStatuses(e)
	}
}

// ApplyHeroStatus gives a living hero a status, which their triggers hear of.
func ApplyHeroStatus(w *world.World, h *world.Hero, a Application) {
	if !h.Alive() {
		return
	}
	applied, changed := mergeStatus(h.Statuses(), &w.Rules.Statuses[a.ID], &a)
	if changed {
		w.SumHeroStatuses(h)
	}
	if applied {
		event := world.HeroEvent(data.OnGain, h)
		event.Status, event.Trigger, event.Depth = a.ID, a.From.Trigger, a.From.Depth
		w.Raise(event)
	}
}

// RenewAura sets a status whose amount may also fall. It ends unless it is renewed on every tick.
func RenewAura(w *world.World, h *world.Hero, slot world.Slot, id data.StatusID, amount fixed.Num) {
	const auraTicks = 2
	if old := h.Statuses().Get(id); amount <= 0 || old.Remaining > auraTicks && old.Amount > amount {
		return
	}
	if h.Statuses().Put(world.Status{ID: id, Owner: h.Seat, Slot: slot, Charges: 1, Remaining: auraTicks, Amount: amount}) {
		w.SumHeroStatuses(h)
	}
}

func RemoveHeroStatus(w *world.World, h *world.Hero, id data.StatusID) {
	if h.Statuses().RemoveWhere(func(s *world.Status) bool { return s.ID == id }) {
		w.SumHeroStatuses(h)
	}
}

// ApplyHitEffect applies an enemy attack's statuses.
func ApplyHitEffect(w *world.World, h *world.Hero, effect *data.HitEffect) {
	for _, a := range [...]Application{
		{ID: data.Stunned, Amount: fixed.One, Duration: effect.Stun},
		{ID: data.Silenced, Amount: fixed.One, Duration: effect.Silence},
		{ID: data.Hexed, Amount: min(effect.Slow, fixed.Half), Duration: effect.SlowDuration},
	} {
		if a.From = (world.Source{Owner: h.Seat, Slot: world.OtherSlot}); a.Duration > 0 {
			ApplyHeroStatus(w, h, a)
		}
	}
	if status := effect.Status; status.Key != "" {
		ApplyHeroStatus(w, h, Application{ID: status.ID, Amount: fixed.One, From: world.Source{Owner: h.Seat, Slot: world.OtherSlot}})
	}
}

// applyShorthandStatuses applies what a weapon's slow, weaken, poison, stun and knockback keys stand for.
func applyShorthandStatuses(w *world.World, e *world.Enemy, hit *AutoHit) {
	row := &w.Rules.AutoWeapons[hit.Weapon].StatusEffects
	inflict := func(id data.StatusID, amount fixed.Num, duration fixed.Ticks, stacks int32) {
		if amount > 0 && duration > 0 {
			Inflict(w, e, Application{ID: id, Amount: amount, Duration: duration, Stacks: stacks, From: hit.Source}, true)
		}
	}
	stun := data.Stunned
	if row.Freezes {
		stun = data.Frozen
	}
	inflict(data.Slowed, row.Slow, row.SlowDuration, row.Stacks)
	inflict(data.Weakened, row.Weaken, row.SlowDuration, 0)
	inflict(data.Poisoned, cmp.Or(hit.PoisonBase, hit.Damage).Mul(row.Poison), row.PoisonDuration, 0)
	inflict(stun, fixed.One, row.Stun, 0)
	KnockBack(w, e, hit.From, row.Knockback)
}

// KnockBack pushes a horde enemy away from a position, or pulls it, unless a stronger push is still under way.
func KnockBack(w *world.World, e *world.Enemy, from fixed.Vec, distance fixed.Num) {
	if e.IsElite() {
		distance = distance.Mul(w.Rules.Elites.KnockbackShare)
	}
	if distance != 0 && w.KindOf(e).IsHorde() && e.Knockback.IsWithin(fixed.Vec{}, distance.Abs()) {
		e.Knockback = e.Pos.Sub(from).WithLen(distance)
	}
}

// UpdateDamageOverTime deals the damage of each enemy's statuses. Enemies take it on different ticks, to spread the work.
func UpdateDamageOverTime(w *world.World) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.TakesDamage || !(w.Run.Clock + fixed.Ticks(e.ID%64)).IsMultipleOf(w.Rules.Hero.PoisonInterval) {
			continue
		}
		for _, status := range e.Statuses().Active() {
			hit := AutoHit{
				Source: world.Source{Owner: status.Owner, Slot: status.Slot}, From: e.Pos, IsStatusTick: true, Status: status.ID,
				Damage: w.Rules.Statuses[status.ID].Damage.Mul(status.Amount),
			}
			if hit.hasWeapon() {
				hit.Weapon = w.Heroes[hit.Owner].AutoWeapons[hit.Slot].ID
			}
			if hit.Damage > 0 {
				ApplyAutoHit(w, e, &hit)
			}
		}
	}
}
