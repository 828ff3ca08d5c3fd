package combat

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Hit is what an aimed arm does to whatever it reaches.
type Hit struct {
	By     *world.Hero
	Arm    data.ArmID
	Bolt   world.ID
	Damage fixed.Num
}

// Affects reports whether one hero's hits do anything to another, or pass through.
func Affects(w *world.World, by, target world.SeatID) bool {
	if by == target {
		return w.Mode().Versus() || w.Run.FriendlyFire == data.Harms
	}
	return w.Foes(by, target) || w.Run.FriendlyFire != data.Spares
}

// HitHero is the one place that decides friendly fire.
func HitHero(w *world.World, target *world.Hero, hit *Hit) {
	by := hit.By
	key := world.EventKey{Seat: target.Seat, Other: by.Seat, Arm: hit.Arm, Cause: hit.Bolt}
	switch friend := by != target && !w.Foes(by.Seat, target.Seat); {
	case !Affects(w, by.Seat, target.Seat) || !target.Alive() || target.HP == 0 || w.Suspended(by.Seat):
	case friend && w.Run.FriendlyFire == data.Heals:
		before := target.HP
		Regenerate(target, w.Run.FriendlyHeal)
		world.AddUp(&by.Tally.Healing, (target.HP - before).Floor())
		key.Kind = world.FriendHealed
		w.Emit(key, target.Pos).Amount = target.HP - before
	case Vulnerable(w, target):
		damage := hit.Damage.Mul(by.Might())
		if w.Run.Modifiers.OneHitKills {
			damage = target.HP.Plus(target.Shield).Plus(target.Buffs[world.ShieldBuff].Amount)
		}
		lost, shielded := drain(target, damage)
		key.Kind = world.HeroStruck
		event := w.Emit(key, target.Pos)
		event.Amount, event.Reach = lost+shielded, shielded
		if w.Foes(by.Seat, target.Seat) {
			by.Dealt += int64(lost + shielded)
			target.HurtBy[by.Seat] = w.Rules.Duel.AssistWithin
		}
		if target.HP == 0 {
			creditKill(w, target, hit)
		}
	}
}

// Concede gives a hero's life to the foe who hurt it last. It reports false if none has lately.
func Concede(w *world.World, h *world.Hero) bool {
	latest := slices.Max(h.HurtBy[:])
	if latest <= 0 {
		return false
	}
	by := &w.Heroes[slices.Index(h.HurtBy[:], latest)]
	arm, _ := w.ArmIn(by, data.ShootSlot)
	h.HP = 0
	creditKill(w, h, &Hit{By: by, Arm: arm})
	return true
}

// creditKill records a betrayal, but scores it only as the game type says.
func creditKill(w *world.World, victim *world.Hero, hit *Hit) {
	by, points := hit.By, &w.Mode().Scoring
	victim.Killer = by.Seat
	switch {
	case by == victim:
		by.Tally.SelfKills++
		w.Score(by, points.SelfKill)
	case !w.Foes(by.Seat, victim.Seat):
		by.Tally.Betrayals++
		w.Score(by, points.Betrayal)
	default:
		by.Tally.Kills++
		by.Tally.Slew[victim.Seat]++
		w.Run.Kills++
		w.Score(by, points.Kill)
		for id := range (w.Playing() &^ by.Seat.Only()).All() {
			if victim.HurtBy[id] > 0 {
				w.Heroes[id].Tally.Assists++
				w.Score(&w.Heroes[id], points.Assist)
			}
		}
	}
	w.Emit(world.EventKey{Kind: world.HeroSlain, Seat: victim.Seat, Other: by.Seat, Arm: hit.Arm}, victim.Pos)
}

// HitEnemy lands an aimed arm on one of the horde.
func HitEnemy(w *world.World, e *world.Enemy, hit *Hit) {
	if !e.Alive() || w.Suspended(hit.By.Seat) {
		return
	}
	damage := afterArmor(w, hit.Damage.Mul(hit.By.Might()), w.KindOf(e).Armor)
	if w.Run.Modifiers.OneHitKills {
		damage = e.HP
	}
	w.Emit(world.EventKey{Kind: world.EnemyHit, Seat: hit.By.Seat, Arm: hit.Arm, Subject: e.ID, Cause: hit.Bolt, Enemy: e.Kind}, e.Pos).Amount = damage
	damage = min(damage, e.HP)
	hit.By.Dealt += int64(damage)
	e.HP, e.Unseen, e.Target, e.Alert = e.HP-damage, false, hit.By.Seat, world.MostAlert
	if e.HP == 0 {
		Slay(w, e, hit.By)
	}
}

// HurtCrystal is an enemy's blow on what the party guards.
func HurtCrystal(w *world.World, by *world.Enemy, at fixed.Vec, damage fixed.Num) {
	w.Run.Crystal = max(w.Run.Crystal-damage, 0)
	w.Emit(world.EventKey{Kind: world.CrystalHurt, Subject: by.ID}, at).Amount = damage
}
