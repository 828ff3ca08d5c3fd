package hero

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/wisp"
	"altair/game/world"
)

// Spawn puts a new hero on the map, with a build that fits its level.
func Spawn(w *world.World, id world.SeatID, at fixed.Vec, level int32) {
	h := &w.Heroes[id]
	*h = world.Hero{Seat: id, Class: w.Seats[id].Class, Level: 1}
	h.Shield, h.Killer = w.Run.Modifiers.Shields, id
	teleport(w, h, at)
	recalculateStats(w, h)
	if w.Mode().Loadout.Cards {
		grantStartingBuild(w, h, level)
	}
	combat.ReviveHero(h, fixed.One, 0)
}

// DropIn adds a newcomer to a run, a few levels behind the party.
func DropIn(w *world.World, id world.SeatID) {
	if w.HasSeenRunEnd(id) {
		return
	}
	party := cmp.Or(w.PlayingSeats(), w.SeatsWithHero()) // everyone may be disconnected
	level := averageLevel(w, party).Floor() - w.Rules.Presence.LevelsBehind
	Spawn(w, id, ChooseSpawnPos(w, id), level)
	h := &w.Heroes[id]
	if w.Mode().ProtectsDisconnected {
		GrantJoinImmunity(w, h, w.Rules.Presence.ArrivalShield)
	} else {
		h.ImmuneTimer = w.Run.Respawn.Protection
	}
	markArrived(w, h)
}

// GrantJoinImmunity makes a hero immune for a real-time duration, after joining or disconnecting. It is rate limited, so that
// repeating either gives no lasting shield. It reports false if it granted nothing.
func GrantJoinImmunity(w *world.World, h *world.Hero, duration fixed.Ticks) bool {
	rules, limit := &w.Rules.Presence, &h.JoinImmunity
	if w.Run.Clock >= limit.RenewsAt {
		limit.Used = 0
	}
	maxImmunity := max(rules.ArrivalShield, rules.CutOffShield) * w.TicksPerFrame()
	added := min(duration*w.TicksPerFrame()-h.ImmuneTimer, maxImmunity-limit.Used)
	if h.State != world.Alive || added <= 0 {
		return false
	}
	h.ImmuneTimer += added
	limit.Used, limit.RenewsAt = limit.Used+added, w.Run.Clock+h.ImmuneTimer+rules.ShieldCooldown*w.TicksPerFrame()
	return true
}

func markArrived(w *world.World, h *world.Hero) {
	h.Away = false
	w.Emit(world.EventKey{Kind: world.HeroArrived, Seat: h.Seat}, h.Pos)
}

// joinPos returns a position beside another local player of the same machine, or else beside the host.
func joinPos(w *world.World, id world.SeatID, fallback fixed.Vec) fixed.Vec {
	living := w.LivingSeats()
	if teammates := cmp.Or(living&w.SharedViewSeats(w.Seats[id].Machine)&^id.AsSet(), living&w.SeatsOf(w.Host), living); teammates != 0 {
		return w.Heroes[w.FirstJoined(teammates)].Pos
	}
	return fallback
}

// RemoveFromMap keeps the hero for a return. Leaving just after an opponent's hit counts as that opponent's kill.
func RemoveFromMap(w *world.World, h *world.Hero) {
	if h.Alive() && combat.KillByLastAttacker(w, h) {
		knockDown(w, h)
	}
	wisp.Dismiss(w, h)
	h.Away = true
}

// ReturnToMap brings a kept hero back. Where disconnected players are protected, it gets immunity if the rate limit allows. Only
// then is it moved beside the party, so that rejoining is no free teleport to safety or to a rescuer. Unless it is dead, it
// catches up with the party. Every kind of return must come through here.
func ReturnToMap(w *world.World, h *world.Hero) {
	h.RewindHistory = [world.RewindSteps]world.RewindPoint{}
	at := h.Pos
	if w.Mode().ProtectsDisconnected {
		if h.Away {
			h.ImmuneTimer = 0 // leftover immunity must not carry over
		}
		if GrantJoinImmunity(w, h, w.Rules.Presence.ArrivalShield) && h.Away {
			at = joinPos(w, h.Seat, h.Pos)
		}
	}
	teleport(w, h, at)
	if h.State != world.Dead {
		catchUp(w, h)
	}
	markArrived(w, h)
}

// ClearSeat empties a seat for another player, who must not inherit its minions, poisons and elements.
func ClearSeat(w *world.World, id world.SeatID) {
	ResetSeatStats(w, id)
	w.Heroes[id] = world.Hero{}
	w.Run.Timeline.ClearSeat(id)
	w.Run.StageEvents.ClearSeat(id)
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == id {
			s.Life = 0
		}
	}
	for i := range w.Projectiles {
		if p := &w.Projectiles[i]; p.Owner == id {
			p.Life = 0
		}
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.Statuses().RemoveWhere(func(s *world.Status) bool {
			return s.Owner == id && (w.Rules.Statuses[s.ID].Damage > 0 || s.ID.Element() != data.NoElement)
		}) {
			w.SumEnemyStatuses(e)
		}
	}
}

// ResetSeatStats stops a seat's next player from inheriting its coins, score and kills.
func ResetSeatStats(w *world.World, id world.SeatID) {
	h := &w.Heroes[id]
	h.Earnings, h.RunStats = world.Earnings{}, world.RunStats{}
	for slot := range world.SlotCount {
		*h.DamageBy(slot) = 0
	}
	for other := range (^id.AsSet()).All() {
		*w.Run.Pair(id, other) = world.Pair{}
	}
	for i := range w.Heroes {
		other := &w.Heroes[i]
		other.RunStats.KillsBySeat[id], other.AssistTimers[id] = 0, 0
	}
	if w.Mode().IsFreeForAll() {
		w.Run.Scores[id] = 0
	}
}

func SaveDisplacedHero(w *world.World, id world.SeatID) {
	seat, h := &w.Seats[id], &w.Heroes[id]
	wasBot := seat.Machine == world.Key{}
	if !w.InRun() || w.Run.WarmUpTimer > 0 || h.State == world.NoHero || wasBot {
		return
	}
	if len(w.Displaced) == world.MaxDisplaced {
		w.Displaced = slices.Delete(w.Displaced, 0, 1)
	}
	h.Away = true // while a continued run gathers, an absent player's hero is still on the map
	w.Displaced = append(w.Displaced, world.DisplacedHero{Key: seat.Key, Upgrades: seat.Upgrades, Hero: *h, Since: w.Run.Clock})
}

func TakeDisplacedHero(w *world.World, player world.Key) (saved world.DisplacedHero, found bool) {
	for i := range w.Displaced {
		if w.InRun() && w.Displaced[i].Key == player {
			saved = w.Displaced[i]
			w.Displaced = slices.Delete(w.Displaced, i, i+1)
			return saved, true
		}
	}
	return saved, false
}

// RestoreDisplacedHero puts a saved hero in a cleared seat, still off the map. Its death timer has kept running.
func RestoreDisplacedHero(w *world.World, id world.SeatID, saved *world.DisplacedHero) {
	h := &w.Heroes[id]
	*h = saved.Hero
	w.Seats[id].Class, w.Seats[id].Upgrades = h.Class, saved.Upgrades.ClampedToShop(w.Rules)
	h.Seat, h.Killer = id, id
	for i := range h.Statuses().Active() {
		h.StatusList[i].Owner, h.StatusList[i].Slot = id, world.OtherSlot
	}
	h.AssistTimers, h.RunStats.KillsBySeat = [data.MaxSeats]fixed.Ticks{}, [data.MaxSeats]int32{} // the other seats may have changed hands too
	if h.State == world.Downed {
		h.DownedTimer = max(h.DownedTimer-(w.Run.Clock-saved.Since), 1)
	}
	if w.Mode().IsFreeForAll() {
		w.Run.Scores[id] = h.RunStats.Score
	}
}
