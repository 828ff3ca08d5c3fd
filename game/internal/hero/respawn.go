package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/world"
)

// minRespawnDelay lets a player see that they have died, even where they come back at once.
const minRespawnDelay = fixed.Second / 2

// killAndScheduleRespawn is a fall in a game type that has respawns in place of rescues.
func killAndScheduleRespawn(w *world.World, h *world.Hero) {
	h.State, h.Ammo, h.Shield, h.AssistTimers = world.Dead, 0, 0, [data.MaxSeats]fixed.Ticks{}
	switch respawn := &w.Run.Respawn; {
	case respawn.When == data.RespawnAtOnce || w.Run.WarmUpTimer > 0:
		h.RespawnTimer = minRespawnDelay
	case respawn.When == data.RespawnDelayed:
		h.RespawnTimer = max(respawn.Delay, minRespawnDelay)
	case !w.Mode().HasWaves():
		period := max(respawn.Delay, minRespawnDelay)
		h.RespawnTimer = minRespawnDelay + period - (w.Run.Clock+minRespawnDelay)%period
	}
	w.Emit(world.EventKey{Kind: world.HeroDied, Seat: h.Seat}, h.Pos)
}

func updateRespawns(w *world.World) {
	withWave := w.Run.Respawn.When == data.RespawnInWaves && w.Run.Wave.BreakTimer == 1
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		if h.State == world.Dead && (h.RespawnTimer.CountDown() || withWave) {
			Respawn(w, h)
		}
	}
}

// Respawn stands a hero whole at the safest start.
func Respawn(w *world.World, h *world.Hero) {
	h.State = world.Dead // so that it does not keep away from itself
	teleport(w, h, ChooseSpawnPos(w, h.Seat))
	combat.ReviveHero(h, fixed.One, w.Run.Respawn.Protection)
	h.Shield, h.RespawnTimer, h.Killer, h.DashTimer = w.Run.Modifiers.Shields, 0, h.Seat, 0
	h.RewindHistory = [world.RewindSteps]world.RewindPoint{} // or a rewind would undo it
	w.Emit(world.EventKey{Kind: world.Respawned, Seat: h.Seat}, h.Pos)
}

// teleport moves a hero with no trail behind it, so that nobody hits it where it was.
func teleport(w *world.World, h *world.Hero, at fixed.Vec) {
	h.Pos = at
	if w.Mode().HasAimedWeapons() {
		for i := range h.PosHistory {
			h.PosHistory[i] = at
		}
	}
}

// ChooseSpawnPos prefers the team's own side, far from enemies and foes, and with no friend on it.
func ChooseSpawnPos(w *world.World, id world.SeatID) (best fixed.Vec) {
	if w.TileMap() == nil {
		return joinPos(w, id, fixed.Vec{})
	}
	const farEnough = 14 * tilemap.TileSize
	rng, bestScore := w.RNG(world.ForStart, world.ID(id)), -data.MaxValue
	for i, start := range w.TileMap().Starts {
		score := min(nearestThreatDistance(w, id, start), farEnough) + rng.NumBetween(0, tilemap.TileSize)
		if w.Mode().Teams > 2 || w.Seats[id].Team == uint8(i/(tilemap.StartCount/2)) {
			score += farEnough * 2 / 3
		}
		if friend := w.NearestHero(w.LivingSeats()&^id.AsSet(), start); friend != nil && friend.Pos.IsWithin(start, tilemap.TileSize/2) {
			score -= farEnough / 2
		}
		if score > bestScore {
			best, bestScore = start, score
		}
	}
	return best
}

func nearestThreatDistance(w *world.World, id world.SeatID, to fixed.Vec) fixed.Num {
	nearest := data.MaxValue
	if foe := w.NearestHero(w.LivingSeats()&^w.TeamSeats(id), to); foe != nil {
		nearest = foe.Pos.Sub(to).ApproxLen()
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			nearest = min(nearest, e.Pos.Sub(to).ApproxLen())
		}
	}
	return nearest
}
