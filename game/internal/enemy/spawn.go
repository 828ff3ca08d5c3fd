package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// Spawn adds an enemy, as strong as the clock and the party make it, with its phylacteries unless
// it is a boss. It is nil if the world is full.
func Spawn(w *world.World, kindID data.EnemyID, at fixed.Vec, target world.SeatID) *world.Enemy {
	e := w.AddEnemy(world.Enemy{Entity: world.Entity{Pos: w.Settle(at)}, Kind: kindID, Target: target})
	if e == nil {
		return nil
	}
	kind, director, minutes := w.KindOf(e), &w.Rules.Director, w.Run.Clock.Minutes()
	e.MaxHP, e.Speed, e.Unseen = kind.HP, kind.Speed.PerTick(), kind.Lurks > 0
	if kind.OfHorde() {
		dice := w.Dice(world.ForEnemy, e.ID)
		e.MaxHP = max(kind.HP.Mul(director.HP.At(minutes)).Mul(w.Rules.Scaling.HP.At(w.Run.Party.Size)).Mul(w.Tier().HP).Mul(w.Mode().Pressure.HP), 1)
		e.Speed = kind.Speed.Mul(director.Speed.At(minutes)).Mul(fixed.One + dice.Range(-kind.SpeedSpread, kind.SpeedSpread)).PerTick()
		for _, ward := range kind.Wards {
			SpawnWard(w, e, ward.ID)
		}
	}
	e.HP = e.MaxHP
	return e
}

// SpawnWard sets a phylactery circling out from its master, with its attacks half cooled. It is nil
// if the world is full.
func SpawnWard(w *world.World, master *world.Enemy, kindID data.EnemyID) *world.Enemy {
	dice := w.Dice(world.ForEnemy, master.ID+world.ID(kindID))
	ward := Spawn(w, kindID, w.Move(master.Pos, dice.Angle().Step(w.KindOf(master).Radius)), master.Target)
	if ward == nil {
		return nil
	}
	ward.Master, master.WardedFor = master.ID, wardLapse
	for i, attack := range w.KindOf(ward).Attacks {
		ward.Cooldowns[i] = CooldownOf(w, attack.ID) / 2
	}
	return ward
}

// summon calls enemies up in a ring. Those that come by the player are shared out among them.
func summon(w *world.World, master *world.Enemy, attack *data.Attack) {
	if !w.Afford(len(w.Enemies)) {
		return
	}
	living, dice := w.Living(), w.Dice(world.ForAttack, master.ID)
	count := countFor(w, attack)
	if attack.Party.Most > 0 {
		count = min(count, attack.Party.Most-retinue(w, master))
	}
	if w.Rules.Enemies[attack.Summons[0].ID].OfHorde() {
		count = MakeRoom(w, count)
	}
	for i := int32(0); i < count && living != 0; i++ {
		kind := attack.Summons[dice.Below(int32(len(attack.Summons)))].ID
		place, target := w.Move(master.Pos, (master.Aim+fixed.Share(i, count)).Step(attack.Radius)), living.Nth(i)
		if attack.Party.Count == 0 {
			target = w.NearestHero(living, place).Seat
		}
		e := Spawn(w, kind, place, target)
		if e == nil {
			return
		}
		if attack.Free { // its master has given no warning
			e.StunFor = attack.Windup
		}
		if e.Master = master.ID; attack.HPShare > 0 {
			combat.Rescale(e, e.MaxHP.Mul(attack.HPShare))
		}
	}
}

// retinue counts the living of the horde that an enemy has summoned.
func retinue(w *world.World, master *world.Enemy) (count int32) {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Master == master.ID && e.Alive() && w.KindOf(e).OfHorde() {
			count++
		}
	}
	return count
}
