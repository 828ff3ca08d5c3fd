package profile

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// UnlockProgress is the player's best toward each kind of unlock.
type UnlockProgress struct {
	AliveSeconds int32 `toml:"alive_s"`
	Kills        int32 `toml:"kills"`
}

func (u *UnlockProgress) update(w *world.World, h *world.Hero) {
	if w.Mode().IsMatch() { // classes are earned in Survival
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

// UnlockGoal is how to earn a locked class, and how near the player is.
type UnlockGoal struct {
	Task, Status string
	Fraction     fixed.Num
}

// UnlockGoal describes the first of a class's conditions.
func (p *Progress) UnlockGoal(rules *data.Rules, class *data.Class) UnlockGoal {
	alive := fixed.Ticks(p.UnlockProgress.AliveSeconds) * fixed.Second
	switch unlock := &class.Unlock; {
	case unlock.AliveAt > 0:
		return UnlockGoal{fmt.Sprintf("Be alive at %v", unlock.AliveAt), fmt.Sprintf("Your best is %v", alive), progressFraction(alive, unlock.AliveAt)}
	case unlock.Kills > 0:
		return UnlockGoal{
			fmt.Sprintf("Reach %d kills in one run, with any party", unlock.Kills),
			fmt.Sprintf("Your best is %d", p.UnlockProgress.Kills), progressFraction(p.UnlockProgress.Kills, unlock.Kills),
		}
	case unlock.Boss.Key != "":
		boss := &rules.Enemies[unlock.Boss.ID]
		return UnlockGoal{
			fmt.Sprintf("Be alive when %s falls", boss.Name),
			fmt.Sprintf("The fight is at %v, and your best is %v", boss.FirstSpawnTime, alive), progressFraction(alive, boss.FirstSpawnTime+fixed.Minute),
		}
	default:
		price := int64(unlock.Price)
		return UnlockGoal{fmt.Sprintf("Buy it in the shop for %d coins", price), fmt.Sprintf("You have %d", p.Coins), progressFraction(p.Coins, price)}
	}
}

func progressFraction[T ~int32 | ~int64](have, need T) fixed.Num {
	return fixed.One.MulDiv(int32(min(max(have, 0), need)), int32(max(need, 1)))
}
