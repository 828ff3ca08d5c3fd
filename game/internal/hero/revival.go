package hero

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/internal/combat"
	"altair/game/internal/wisp"
	"altair/game/world"
)

// UpdateDownsAndRevives downs the heroes with no HP, and then updates respawns, rescues and death timers.
func UpdateDownsAndRevives(w *world.World) {
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.HP <= 0 {
			knockDown(w, h)
		}
	}
	updateRespawns(w)
	active := w.ActiveSeats()
	for id := range w.SeatsWithHero().All() {
		if h := &w.Heroes[id]; h.Downed() {
			updateRescue(w, h, active&w.TeamSeats(id))
		} else if h.State == world.Downed { // leaving does not stop the countdown
			updateRescue(w, h, 0)
		}
	}
}

func knockDown(w *world.World, h *world.Hero) {
	revival := &w.Rules.Revival
	if h.RunStats.Revivals < h.Stats.Revivals.Floor() {
		h.RunStats.Revivals++
		revive(w, h, h, revival.ChargeHP)
		return
	}
	h.State, h.DownedTimer, h.RescueProgress = world.Downed, revival.DownedDuration, 0
	h.Vel, h.DashTimer, h.RewindHistory = fixed.Vec{}, 0, [world.RewindSteps]world.RewindPoint{}
	clear(h.StatusList[:])
	w.SumHeroStatuses(h)
	event := world.HeroEvent(data.OnDowned, h)
	w.Raise(event)
	event.On = data.OnFriendDowned
	w.RaiseForFriends(event)
	h.RunStats.Downs++
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDowned, Seat: h.Seat})
	if w.Run.Respawn.When != data.RespawnOnRescue {
		killAndScheduleRespawn(w, h)
		return
	}
	w.Emit(world.EventKey{Kind: world.HeroDowned, Seat: h.Seat}, h.Pos)
}

// maxReviveSpeed keeps the product with the clock in range.
const maxReviveSpeed = 200 * fixed.One

func updateRescue(w *world.World, h *world.Hero, friends world.SeatSet) {
	revival := &w.Rules.Revival
	inRange := friends & w.HeroesWhere(func(friend *world.Hero) bool { return friend.Pos.IsWithin(h.Pos, revival.Range) })
	if !inRange.Has(h.Rescuer) && inRange != 0 {
		h.Rescuer = inRange.Nth(0) // one teammate may take over from another
	}
	rescuer := &w.Heroes[h.Rescuer]
	// By the clock, since a speed such as 1.5 is no whole number of ticks.
	speed := min(rescuer.Stats.ReviveSpeed, maxReviveSpeed)
	if h.RescueProgress += w.Run.Clock.Mul(speed) - (w.Run.Clock - 1).Mul(speed); inRange == 0 {
		h.RescueProgress = 0
	}
	if inRange != 0 && h.RescueProgress >= w.RescueDuration() {
		event := world.HeroEvent(data.OnRevive, rescuer)
		event.Pos, event.Friend = h.Pos, h.Seat.AsSet()
		w.Raise(event)
		combat.ApplyHeroStatus(w, rescuer, combat.Application{
			ID: data.HeroicRescue, Amount: revival.RescueMight, Duration: max(revival.RescueBuffDuration, 1), From: event.Source,
		})
		rescuer.RunStats.Rescues++
		w.Run.Pair(h.Seat, rescuer.Seat).Rescues++
		revive(w, h, rescuer, revival.HP)
		world.AddClamped(&rescuer.RunStats.Healing, h.HP.Floor())
	} else if h.DownedTimer.CountDown() {
		h.State, h.RescueProgress = world.Dead, 0
		world.AddClamped(&h.Missed.Cards, h.Offer.Pending)
		h.Offer.Cards, h.Offer.Pending, h.Offer.PendingFree, h.Chest.Timer = [data.MaxCards]world.Card{}, 0, 0, 0
		w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineDied, Seat: h.Seat})
		w.Emit(world.EventKey{Kind: world.HeroDied, Seat: h.Seat}, h.Pos)
	}
}

func revive(w *world.World, h, rescuer *world.Hero, share fixed.Num) {
	combat.ReviveHero(h, share, w.Rules.Revival.Immunity)
	h.DownedTimer, h.RescueProgress = 0, 0
	w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineRevived, Seat: h.Seat, Rescuer: rescuer.Seat})
	w.Emit(world.EventKey{Kind: world.HeroRevived, Seat: h.Seat, Other: rescuer.Seat}, h.Pos)
}

// ReviveAllDead brings the dead back as a drop-in arrives: caught up, beside a friend, with full HP and a shield.
func ReviveAllDead(w *world.World, by *world.Hero) {
	dead := w.PlayingSeats() &^ w.SeatsOnMap()
	for id := range dead.All() { // before any is back, so that none lowers the party's average for the next
		wisp.Dismiss(w, &w.Heroes[id])
		catchUp(w, &w.Heroes[id])
	}
	for id := range dead.All() {
		h := &w.Heroes[id]
		h.Pos = joinPos(w, id, w.NearestReachablePos(h.Pos))
		revive(w, h, by, fixed.One)
		h.ImmuneTimer = max(h.ImmuneTimer, w.Rules.Presence.ArrivalShield*w.TicksPerFrame())
	}
}

// minRespawnDelay lets a player see that they have died, even with instant respawns.
const minRespawnDelay = fixed.Second / 2

// killAndScheduleRespawn replaces going down, where the match rules use respawns.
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

func Respawn(w *world.World, h *world.Hero) {
	h.State = world.Dead // so that ChooseSpawnPos does not avoid the hero itself
	teleport(w, h, ChooseSpawnPos(w, h.Seat))
	combat.ReviveHero(h, fixed.One, w.Run.Respawn.Protection)
	h.Shield, h.RespawnTimer, h.Killer, h.DashTimer = w.Run.Modifiers.Shields, 0, h.Seat, 0
	h.RewindHistory = [world.RewindSteps]world.RewindPoint{} // or a rewind would undo it
	w.Emit(world.EventKey{Kind: world.Respawned, Seat: h.Seat}, h.Pos)
}

// teleport also resets the position history, so that a lag-compensated shot cannot hit the old position.
func teleport(w *world.World, h *world.Hero, at fixed.Vec) {
	h.Pos = at
	if w.Mode().HasAimedWeapons() {
		for i := range h.PosHistory {
			h.PosHistory[i] = at
		}
	}
}

// ChooseSpawnPos prefers a start on the team's side, far from enemies and opponents, with no teammate on it.
func ChooseSpawnPos(w *world.World, id world.SeatID) (best fixed.Vec) {
	if w.TileMap() == nil {
		return joinPos(w, id, fixed.Vec{})
	}
	const farEnough = 14 * tilemap.TileSize
	usesBothSides := w.Mode().Teams > 2 || w.Mode().Teams == 1 && w.OccupiedSeats().Count() > tilemap.StartCount/2
	rng, bestScore := w.RNG(world.ForStart, world.ID(id)), -data.MaxValue
	for i, start := range w.TileMap().Starts {
		score := min(nearestThreatDistance(w, id, start), farEnough) + rng.NumBetween(0, tilemap.TileSize)
		if usesBothSides || w.Seats[id].Team == uint8(i/(tilemap.StartCount/2)) {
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
	if opponent := w.NearestHero(w.LivingSeats()&^w.TeamSeats(id), to); opponent != nil {
		nearest = opponent.Pos.Sub(to).ApproxLen()
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			nearest = min(nearest, e.Pos.Sub(to).ApproxLen())
		}
	}
	return nearest
}
