package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// Spawn adds an enemy, scaled by the clock and the party, with its phylacteries unless it is a boss. It returns nil if the world
// is full.
func Spawn(w *world.World, kindID data.EnemyID, at fixed.Vec, target world.SeatID) *world.Enemy {
	e := w.AddEnemy(world.Enemy{Entity: world.Entity{Pos: w.NearestFreePos(at)}, Kind: kindID, Target: target})
	if e == nil {
		return nil
	}
	kind, director, minutes := w.KindOf(e), &w.Rules.Director, w.Run.Clock.Minutes()
	e.MaxHP, e.Speed, e.Hidden = kind.HP, kind.Speed.PerTick(), kind.RevealDistance > 0
	if kind.Guard.Arc > 0 || kind.IsBoss() {
		e.GuardHeading = w.Heroes[target].Pos.Sub(e.Pos).Angle()
	}
	e.Submerges, e.Faded = kind.Submerges, kind.Submerges
	if kind.IsHorde() {
		rng := w.RNG(world.ForEnemy, e.ID)
		e.MaxHP = max(combat.ScaleWithHordeHP(w, kind.HP), 1)
		e.Speed = kind.Speed.Mul(director.Speed.At(minutes)).Mul(fixed.One + rng.NumBetween(-kind.SpeedSpread, kind.SpeedSpread)).PerTick()
		for _, phylactery := range kind.Phylacteries {
			SpawnPhylactery(w, e, phylactery.ID)
		}
	}
	e.HP = e.MaxHP
	return e
}

// SpawnPhylactery adds a phylactery beside its master, with its cooldowns half over. It returns nil if the world is full.
func SpawnPhylactery(w *world.World, master *world.Enemy, kindID data.EnemyID) *world.Enemy {
	rng := w.RNG(world.ForEnemy, master.ID+world.ID(kindID))
	phylactery := Spawn(w, kindID, w.MoveBody(master.Pos, rng.Angle().Vec(w.KindOf(master).Radius)), master.Target)
	if phylactery == nil {
		return nil
	}
	phylactery.Master, master.ProtectedTimer = master.ID, phylacteryGuardTicks
	for i, attack := range w.KindOf(phylactery).Attacks {
		phylactery.Cooldowns[i] = AttackCooldown(w, attack.ID) / 2
	}
	return phylactery
}

// summonMinions spawns enemies in a ring. If their count grows with the party, they are divided among the players.
func summonMinions(w *world.World, master *world.Enemy, attack *data.Attack) {
	if !w.TrySpendWork(len(w.Enemies)) {
		return
	}
	living, rng := w.LivingSeats(), w.RNG(world.ForAttack, master.ID)
	count := scaledAttackCount(w, attack)
	if attack.Party.MaxCount > 0 {
		minions := world.Count(w.Enemies, func(e *world.Enemy) bool { return e.Master == master.ID && e.Alive() && w.KindOf(e).IsHorde() })
		count = min(count, attack.Party.MaxCount-minions)
	}
	if w.Rules.Enemies[attack.Summons[0].ID].IsHorde() {
		count = MakeRoomUnderCap(w, count)
	}
	for i := int32(0); i < count && living != 0; i++ {
		kind := attack.Summons[rng.IntN(int32(len(attack.Summons)))].ID
		pos, target := w.PlaceNear(master.Pos, (master.Aim+fixed.TurnFraction(i, count)).Vec(attack.Radius)), living.Nth(i)
		if attack.Party.Count == 0 {
			target = w.NearestHero(living, pos).Seat
		}
		e := Spawn(w, kind, pos, target)
		if e == nil {
			return
		}
		if attack.KeepsMoving { // there was no wind-up to warn the players
			combat.StunEnemy(w, e, attack.Windup)
		}
		if e.Master = master.ID; attack.HPShare > 0 {
			combat.SetEnemyMaxHP(e, e.MaxHP.Mul(attack.HPShare))
		}
	}
}

// ViewMargin is how far outside a view a body must be for its whole sprite to be hidden.
const ViewMargin = 40 * fixed.One

// MakeRoomUnderCap removes distant, weak, unseen enemies to make room for count more, and returns how many fit.
func MakeRoomUnderCap(w *world.World, count int32) int32 {
	room := w.RemainingEnemyCapacity()
	for ; room < count && w.TrySpendWork(len(w.Enemies)); room++ {
		farthest := farthestWeakEnemy(w)
		if farthest == nil {
			break
		}
		farthest.Action = world.Gone
	}
	return min(max(room, 0), count)
}

func farthestWeakEnemy(w *world.World) (farthest *world.Enemy) {
	viewers := w.SeatsOnMap()
	var greatest int64
	for i := range w.Enemies {
		e := &w.Enemies[i]
		distance := e.Pos.Sub(w.Heroes[e.Target].Pos).LenSquared()
		if kind := w.KindOf(e); distance > greatest && e.Alive() && kind.Cost <= w.Rules.Director.WeakCost && kind.IsHorde() && !e.IsElite() &&
			!w.IsInAnyView(viewers, e.Pos, ViewMargin) {
			farthest, greatest = e, distance
		}
	}
	return farthest
}
