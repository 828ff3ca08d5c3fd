package profile

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Nearest is the player's best toward each kind of unlock.
type Nearest struct {
	AliveSeconds int32 `toml:"alive_s"`
	Kills        int32 `toml:"kills"`
}

func (n *Nearest) note(w *world.World, h *world.Hero) {
	if w.Mode().IsContest() { // classes are earned in Survival
		return
	}
	n.AliveSeconds = max(n.AliveSeconds, int32(h.Tally.AliveFor/fixed.Second))
	if !h.Away {
		n.Kills = max(n.Kills, w.KillsTowardGoals())
	}
}

// Owns reports whether the player may pick a class outside practice.
func (p *Progress) Owns(class *data.Class) bool {
	return class.Unlock.Free() || slices.Contains(p.Classes, class.Key)
}

// Goal is how to earn a locked class, and how near the player is.
type Goal struct {
	Task, Standing string
	Share          fixed.Num
}

// Goal describes the first of a class's conditions.
func (p *Progress) Goal(rules *data.Rules, class *data.Class) Goal {
	alive := fixed.Ticks(p.Nearest.AliveSeconds) * fixed.Second
	switch unlock := &class.Unlock; {
	case unlock.AliveAt > 0:
		return Goal{fmt.Sprintf("Be alive at %v", unlock.AliveAt), fmt.Sprintf("Your best is %v", alive), share(alive, unlock.AliveAt)}
	case unlock.Kills > 0:
		return Goal{
			fmt.Sprintf("Reach %d kills in one run, with any party", unlock.Kills),
			fmt.Sprintf("Your best is %d", p.Nearest.Kills), share(p.Nearest.Kills, unlock.Kills),
		}
	case unlock.Boss.Key != "":
		boss := &rules.Enemies[unlock.Boss.ID]
		return Goal{
			fmt.Sprintf("Be alive when %s falls", boss.Name),
			fmt.Sprintf("The fight is at %v, and your best is %v", boss.From, alive), share(alive, boss.From+fixed.Minute),
		}
	default:
		price := int64(unlock.Price)
		return Goal{fmt.Sprintf("Buy it in the shop for %d coins", price), fmt.Sprintf("You have %d", p.Coins), share(p.Coins, price)}
	}
}

func share[T ~int32 | ~int64](have, need T) fixed.Num {
	return fixed.One.Ratio(int32(min(max(have, 0), need)), int32(max(need, 1)))
}
