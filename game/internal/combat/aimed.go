package combat

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

type AimedHit struct {
	By         *world.Hero
	Weapon     data.AimedWeaponID
	Projectile world.ID
	Damage     fixed.Num
}

// CanAffect reports whether one hero's hits do anything to another, or pass through.
func CanAffect(w *world.World, by, target world.SeatID) bool {
	if by == target {
		return w.Mode().HasOpponents() || w.Run.FriendlyFire == data.FriendlyFireOn
	}
	return w.AreOpponents(by, target) || w.Run.FriendlyFire != data.FriendlyFireOff
}

// ApplyAimedHitToHero is the one place that decides friendly fire.
func ApplyAimedHitToHero(w *world.World, target *world.Hero, hit *AimedHit) {
	by := hit.By
	key := world.EventKey{Seat: target.Seat, Other: by.Seat, AimedWeapon: hit.Weapon, Cause: hit.Projectile}
	switch friend := by != target && !w.AreOpponents(by.Seat, target.Seat); {
	case !CanAffect(w, by.Seat, target.Seat) || !target.Alive() || target.HP == 0 || w.IsSuspended(by.Seat):
	case friend && w.Run.FriendlyFire == data.FriendlyFireHeals:
		before := target.HP
		AdjustHP(target, w.Run.FriendlyHeal)
		world.AddClamped(&by.RunStats.Healing, (target.HP - before).Floor())
		key.Kind = world.TeammateHealed
		w.Emit(key, target.Pos).Amount = target.HP - before
	case IsVulnerable(w, target):
		damage := hit.Damage.Mul(by.Stats.Might)
		if w.Run.Modifiers.OneHitKills {
			damage = target.HP.AddSat(target.Shield).AddSat(w.StatusShield(target))
		}
		lost, shielded := drainShieldsAndHP(w, target, damage)
		key.Kind = world.HeroHitByPlayer
		event := w.Emit(key, target.Pos)
		event.Amount, event.Reach = lost+shielded, shielded
		if w.AreOpponents(by.Seat, target.Seat) {
			by.DamageDealt += int64(lost + shielded)
			target.AssistTimers[by.Seat] = w.Rules.Duel.AssistWindow
		}
		if target.HP == 0 {
			creditKill(w, target, hit)
		}
	}
}

// KillByLastAttacker kills a hero and credits the opponent who hurt it last. It reports false if none has recently.
func KillByLastAttacker(w *world.World, h *world.Hero) bool {
	latest := slices.Max(h.AssistTimers[:])
	if latest <= 0 {
		return false
	}
	by := &w.Heroes[slices.Index(h.AssistTimers[:], latest)]
	weapon, _ := w.AimedWeaponInSlot(by, data.ShootSlot)
	h.HP = 0
	creditKill(w, h, &AimedHit{By: by, Weapon: weapon})
	return true
}

func creditKill(w *world.World, victim *world.Hero, hit *AimedHit) {
	by, points := hit.By, &w.Mode().Scoring
	victim.Killer = by.Seat
	switch {
	case by == victim:
		by.RunStats.SelfKills++
		w.AddScore(by, points.SelfKill)
	case !w.AreOpponents(by.Seat, victim.Seat):
		by.RunStats.Betrayals++
		w.AddScore(by, points.Betrayal)
	default:
		by.RunStats.Kills++
		by.RunStats.KillsBySeat[victim.Seat]++
		w.CountKill()
		w.AddScore(by, points.Kill)
		for id := range (w.PlayingSeats() &^ by.Seat.AsSet()).All() {
			if victim.AssistTimers[id] > 0 {
				w.Heroes[id].RunStats.Assists++
				w.AddScore(&w.Heroes[id], points.Assist)
			}
		}
	}
	w.Emit(world.EventKey{Kind: world.HeroKilled, Seat: victim.Seat, Other: by.Seat, AimedWeapon: hit.Weapon}, victim.Pos)
}

func ApplyAimedHitToEnemy(w *world.World, e *world.Enemy, hit *AimedHit) {
	if !e.Alive() || w.IsSuspended(hit.By.Seat) {
		return
	}
	damage := damageAfterArmor(w, hit.Damage.Mul(hit.By.Stats.Might), w.KindOf(e).Armor)
	if w.Run.Modifiers.OneHitKills {
		damage = e.HP
	}
	w.Emit(world.EventKey{Kind: world.EnemyHit, Seat: hit.By.Seat, AimedWeapon: hit.Weapon, Subject: e.ID, Cause: hit.Projectile,
		Enemy: e.Kind}, e.Pos).Amount = damage
	damage = min(damage, e.HP)
	hit.By.DamageDealt += int64(damage)
	e.HP, e.Hidden, e.Target, e.AlertTimer = e.HP-damage, false, hit.By.Seat, world.AlertDuration
	if e.HP == 0 {
		KillEnemy(w, e, hit.By)
	}
}

func DamageCrystal(w *world.World, by *world.Enemy, at fixed.Vec, damage fixed.Num) {
	w.Run.CrystalHP = max(w.Run.CrystalHP-damage, 0)
	w.Emit(world.EventKey{Kind: world.CrystalHurt, Subject: by.ID}, at).Amount = damage
}
