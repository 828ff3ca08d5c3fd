package cue

import (
	"altair/data"
	"altair/game/world"
)

// The cues that go by an event's subject.
const (
	shatter Name = "shatter"
	blocked Name = "blocked"
	curse   Name = "strike/curse"
)

var (
	pickups = map[world.PickupKind]Name{
		world.Gem: "pickup/gem", world.Food: "pickup/food",
		world.Magnet: "pickup/magnet", world.Vacuum: "pickup/vacuum", world.Rosary: "pickup/rosary",
	}
	endings = map[world.Outcome]Name{world.Wiped: "sting/wiped", world.Cleared: "sting/cleared", world.Victory: "sting/victory"}
	pings   = map[world.PingKind]Name{
		world.PingHere: "ping/here", world.PingFocus: "ping/focus", world.PingBoss: "ping/boss",
		world.PingHelp: "ping/help", world.PingGrab: "ping/grab", world.PingDanger: "ping/danger",
	}
	blows = map[data.AttackBehaviour]Name{
		data.Cleave: "strike", data.Spikes: "strike", data.Blast: "strike", data.Dash: "strike/dash", data.Shoot: "strike/shot",
		data.Halo: "strike/shot", data.Ray: "strike/ray", data.Summon: "strike/summons", data.Blink: "strike/blink",
	}
)

// nameOf is empty for an event that makes no sound.
func nameOf(w *world.World, e *world.Event) Name {
	switch e.Kind {
	case world.PowerFired:
		return OfPower(&w.Rules.Powers[e.Power])
	case world.EnemyWoundUp:
		return Name("windup/" + w.Rules.Attacks[e.Attack].Look)
	case world.EnemyStruck:
		return ofBlow(&w.Rules.Attacks[e.Attack])
	case world.ArmUsed:
		return ofArm(&w.Rules.Arms[e.Arm])
	case world.BoltEnded:
		if e.Reach > 0 {
			return blast
		}
	case world.Collected:
		return pickups[e.Pickup]
	case world.Pinged:
		return pings[e.Ping]
	case world.RunEnded:
		return endings[w.Run.Outcome]
	case world.EnemyKilled:
		if w.Rules.Enemies[e.Enemy].Role == data.Prop {
			return shatter
		}
	case world.HeroHurt:
		if e.Amount == 0 {
			return blocked
		}
	case world.HeroDowned, world.HeroDied, world.ClearEarned:
		if !w.InRun() { // the run ended with this, and its sting says it all
			return ""
		}
		if e.Kind == world.HeroDied && w.Run.Respawn.When != data.WhenRescued {
			return slain
		}
	}
	return sounds[e.Kind].cue
}

// OfPower is the cue of a weapon, an ability, or an effect that one of them sets off.
func OfPower(power *data.Power) Name {
	if power.IsWeapon {
		return Name("weapon/" + power.Look)
	}
	return Name("ability/" + power.Look)
}

func ofBlow(attack *data.Attack) Name {
	switch {
	case attack.Free: // these come too often for two sounds each
		return ""
	case attack.Behaviour == data.Blast && attack.Damage == 0:
		return curse
	}
	return blows[attack.Behaviour]
}
