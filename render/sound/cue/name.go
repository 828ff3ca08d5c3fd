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
	pickupCues = map[world.PickupKind]Name{
		world.Gem: "pickup/gem", world.Food: "pickup/food",
		world.Magnet: "pickup/magnet", world.Vacuum: "pickup/vacuum", world.Rosary: "pickup/rosary",
	}
	outcomeCues = map[world.Outcome]Name{world.Wiped: "sting/wiped", world.Cleared: "sting/cleared", world.Victory: "sting/victory"}
	pingCues    = map[world.PingKind]Name{
		world.PingHere: "ping/here", world.PingFocus: "ping/focus", world.PingBoss: "ping/boss",
		world.PingHelp: "ping/help", world.PingGrab: "ping/grab", world.PingDanger: "ping/danger",
	}
	attackCues = map[data.AttackBehaviour]Name{
		data.Cleave: "strike", data.Spikes: "strike", data.Blast: "strike", data.Dash: "strike/dash", data.Shoot: "strike/shot",
		data.Halo: "strike/shot", data.Ray: "strike/ray", data.Summon: "strike/summons", data.Blink: "strike/blink",
	}
)

// eventCue is empty for an event that makes no sound.
func eventCue(w *world.World, e *world.Event) Name {
	switch e.Kind {
	case world.AutoWeaponFired:
		return ForAutoWeapon(&w.Rules.AutoWeapons[e.AutoWeapon])
	case world.EnemyWindupStarted:
		return Name("windup/" + w.Rules.Attacks[e.Attack].Look)
	case world.EnemyAttacked:
		return attackCue(&w.Rules.Attacks[e.Attack])
	case world.AimedWeaponUsed:
		return aimedWeaponCue(&w.Rules.AimedWeapons[e.AimedWeapon])
	case world.ProjectileEnded:
		if e.Reach > 0 {
			return blast
		}
	case world.PickupCollected:
		return pickupCues[e.Pickup]
	case world.Pinged:
		return pingCues[e.Ping]
	case world.RunEnded:
		return outcomeCues[w.Run.Outcome]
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
		if e.Kind == world.HeroDied && w.Run.Respawn.When != data.RespawnOnRescue {
			return heroKilled
		}
	}
	return eventSounds[e.Kind].cue
}

// ForAutoWeapon is the cue of a weapon, an ability, or an effect that one of them sets off.
func ForAutoWeapon(weapon *data.AutoWeapon) Name {
	if weapon.IsWeapon {
		return Name("weapon/" + weapon.Look)
	}
	return Name("ability/" + weapon.Look)
}

func attackCue(attack *data.Attack) Name {
	switch {
	case attack.KeepsMoving: // these come too often for two sounds each
		return ""
	case attack.Behaviour == data.Blast && attack.Damage == 0:
		return curse
	}
	return attackCues[attack.Behaviour]
}
