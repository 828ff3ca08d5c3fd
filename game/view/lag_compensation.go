package view

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
)

// Once the lag has been at least two ticks too long for lagReduceDelay, it drops by one tick each lagReduceInterval.
const lagReduceDelay, lagReduceInterval = 4 * fixed.Second, fixed.Second / 2

// LagCompensator shows remote heroes at their confirmed past positions instead of their predicted ones, since a misprediction
// would make a shot miss. The zero value shows the present.
type LagCompensator struct {
	Lag          fixed.Ticks // of game time
	surplusTicks fixed.Ticks // for how long the lag has been more than needed
}

func NeedsLagCompensation(w *world.World) bool {
	return w.InRun() && w.Mode().HasOpponents() && w.Mode().HasAimedWeapons()
}

// Tick keeps the lag just long enough to reach confirmed ticks between packets. It must be steady, since a projectile is tested
// for its whole flight with the lag that it was fired with.
func (c *LagCompensator) Tick(predicted, confirmed *world.World) {
	switch depth := min(predicted.Run.Clock-confirmed.Run.Clock, world.MaxLagTicks); {
	case !NeedsLagCompensation(predicted) || !NeedsLagCompensation(confirmed):
		*c = LagCompensator{}
	case depth >= c.Lag-1:
		*c = LagCompensator{Lag: max(depth, c.Lag)}
	case c.surplusTicks < lagReduceDelay:
		c.surplusTicks++
	default:
		c.Lag, c.surplusTicks = c.Lag-1, lagReduceDelay-lagReduceInterval
	}
}

// RewindRemotePlayers edits a copy of a predicted world. It replaces these seats' heroes and projectiles with the confirmed ones,
// rewound by the lag, so that a hero is drawn where the rules will test a shot against it.
func (c LagCompensator) RewindRemotePlayers(shown, confirmed *world.World, others world.SeatSet) {
	if c.Lag == 0 || !NeedsLagCompensation(shown) || !NeedsLagCompensation(confirmed) {
		return
	}
	for id := range others.All() {
		predictedHero, hero := &shown.Heroes[id], confirmed.Heroes[id]
		if hero.Alive() && predictedHero.State != world.NoHero {
			// Local hits show at once, but a kill waits for the host.
			hero.Pos, hero.PosHistory = shown.PastPos(predictedHero, c.Lag), predictedHero.PosHistory
			hero.HP, hero.Shield = max(predictedHero.HP, 1), predictedHero.Shield
		}
		*predictedHero = hero
	}
	RemoveProjectiles(shown, others)
	ago := max(confirmed.Run.Clock-(shown.Run.Clock-c.Lag), 0)
	for _, projectile := range confirmed.Projectiles {
		if others.Has(projectile.Owner) && ago < projectile.TotalLife-projectile.Life && len(shown.Projectiles) < world.MaxProjectiles {
			projectile.Pos, projectile.Life = projectile.Pos.Sub(projectile.Vel.MulDiv(int32(ago), 1)), projectile.Life+ago
			shown.Projectiles = append(shown.Projectiles, projectile)
		}
	}
	slices.SortFunc(shown.Projectiles, func(a, b world.Projectile) int { return cmp.Compare(a.ID, b.ID) })
}

func RemoveProjectiles(w *world.World, owners world.SeatSet) {
	w.Projectiles = slices.DeleteFunc(w.Projectiles, func(p world.Projectile) bool { return owners.Has(p.Owner) })
}
