package profile

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
)

// UnlockProgress is the player's best toward each kind of unlock.
type UnlockProgress struct {
	AliveSeconds int32 `toml:"alive_s"`
	Kills        int32 `toml:"kills"`
}

func (u *UnlockProgress) update(w *world.World, h *world.Hero) {
	if !w.Mode().UnlocksClasses { // classes are earned in Survival
		return
	}
	u.AliveSeconds = max(u.AliveSeconds, int32(h.RunStats.AliveTicks/fixed.Second))
	if !h.Away {
		u.Kills = max(u.Kills, w.KillsTowardGoals())
	}
}

// OwnsClass reports whether the player may pick a class outside practice.
func (p *Progress) OwnsClass(class *data.Class) bool {
	return class.Unlock.IsFree() || slices.Contains(p.Classes, class.Key)
}

// UnlockGoal is how to earn a locked class, and how close the player is.
type UnlockGoal struct {
	Task, Status msg.Message // each a whole sentence
	Fraction     fixed.Num
}

// UnlockGoal describes the first of a class's unlock conditions.
func (p *Progress) UnlockGoal(rules *data.Rules, class *data.Class) UnlockGoal {
	alive, kills := fixed.Ticks(p.UnlockProgress.AliveSeconds)*fixed.Second, p.UnlockProgress.Kills
	switch unlock := &class.Unlock; {
	case unlock.AliveAt > 0:
		return UnlockGoal{msg.New("goal.alive", unlock.AliveAt), msg.New("goal.best_time", alive), fraction(alive, unlock.AliveAt)}
	case unlock.Kills > 0:
		return UnlockGoal{msg.New("goal.kills", unlock.Kills), msg.New("goal.best_kills", kills), fraction(kills, unlock.Kills)}
	case unlock.Boss.Key != "":
		boss := &rules.Enemies[unlock.Boss.ID]
		return UnlockGoal{
			msg.New("goal.boss", msg.Content(boss.Name)), msg.New("goal.boss_time", boss.FirstSpawnTime, alive),
			fraction(alive, boss.FirstSpawnTime+fixed.Minute),
		}
	default:
		return UnlockGoal{msg.New("goal.buy", unlock.Price), msg.New("goal.coins", p.Coins), fraction(p.Coins, int64(unlock.Price))}
	}
}

func fraction[T ~int32 | ~int64](have, need T) fixed.Num {
	return fixed.One.MulDiv(int32(min(max(have, 0), need)), int32(max(need, 1)))
}
