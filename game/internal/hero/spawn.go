package hero

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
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

// grantStartingBuild gives a new hero its class's weapon, and the cards of each level up to this one.
func grantStartingBuild(w *world.World, h *world.Hero, level int32) {
	h.AutoWeapons[0] = world.WeaponState{ID: w.Rules.Classes[h.Class].Weapon.ID, Level: 1}
	for h.Level < min(level, w.Rules.Hero.Levels.Max) {
		h.Level++
		dealCards(w, h)
		if card := autoPickCard(w, h); card.Kind != world.CoinCard {
			applyCard(w, h, card)
		}
	}
	h.Offer.Cards = [len(h.Offer.Cards)]world.Card{}
	learnAbilities(w, h)
	evolveWeapons(w, h)
}

// DropIn adds a newcomer to a run, a few levels behind the party.
func DropIn(w *world.World, id world.SeatID) {
	level := averageLevel(w, w.PlayingSeats()).Floor() - w.Rules.Presence.LevelsBehind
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

// autoPickCard is what a player would have taken: the class's own weapon, a passive that evolves
// a weapon held, and then any weapon.
func autoPickCard(w *world.World, h *world.Hero) world.Card {
	own := h.AutoWeapons[0].Card()
	hand := h.Offer.DealtCards()
	if slices.Contains(hand, own) {
		return own
	}
	if i := slices.IndexFunc(hand, func(card world.Card) bool { return h.CardLevel(card) == 0 && w.CompletesEvolution(h, card) }); i >= 0 {
		return hand[i]
	}
	weapon := slices.IndexFunc(hand, func(card world.Card) bool { return card.Kind == world.WeaponCard })
	return hand[max(weapon, 0)]
}

// RemoveFromMap keeps the hero for a return. Leaving just after an opponent's hit counts as that opponent's kill.
func RemoveFromMap(w *world.World, h *world.Hero) {
	if h.Alive() && combat.KillByLastAttacker(w, h) {
		knockDown(w, h)
	}
	h.Away = true
}

// ReturnToMap brings a kept hero back. Where disconnected players are protected, it gets immunity if the rate limit allows. Only
// then is it moved beside the party, so that rejoining is no free teleport to safety or to a rescuer.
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
	markArrived(w, h)
}

// ClearSeat empties a seat for another player, who must not inherit its minions and poisons.
func ClearSeat(w *world.World, id world.SeatID) {
	ResetSeatStats(w, id)
	w.Heroes[id] = world.Hero{}
	w.Run.Timeline.ClearSeat(id)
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
		if poison := &w.Enemies[i].Poison; poison.Owner == id {
			*poison = world.Poison{}
		}
	}
}

// ResetSeatStats stops a seat's next player from inheriting its coins, score and kills.
func ResetSeatStats(w *world.World, id world.SeatID) {
	h := &w.Heroes[id]
	h.Earnings, h.RunStats, h.DamageDealt = world.Earnings{}, world.RunStats{}, 0
	for i := range h.AutoWeapons {
		h.AutoWeapons[i].DamageDealt = 0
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
	h.AssistTimers, h.RunStats.KillsBySeat = [data.MaxSeats]fixed.Ticks{}, [data.MaxSeats]int32{} // the other seats may have changed hands too
	if h.State == world.Downed {
		h.DownedTimer = max(h.DownedTimer-(w.Run.Clock-saved.Since), 1)
	}
	if w.Mode().IsFreeForAll() {
		w.Run.Scores[id] = h.RunStats.Score
	}
}
