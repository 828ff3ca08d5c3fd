package hero

import (
	"cmp"
	"slices"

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

// DropIn brings a newcomer into a run, beside the host and a little behind the party.
func DropIn(w *world.World, id world.SeatID) {
	level := averageLevel(w, w.PlayingSeats()).Floor() - w.Rules.Presence.LevelsBehind
	Spawn(w, id, ChooseSpawnPos(w, id), level)
	h := &w.Heroes[id]
	if !w.Mode().ProtectsDisconnected {
		h.ImmuneTimer = w.Run.Respawn.Protection
	} else {
		GrantJoinImmunity(w, h, w.Rules.Presence.ArrivalShield)
	}
	markArrived(w, h)
}

// GrantJoinImmunity makes a hero immune for a span of real time, after a join or a lost link. It is rationed,
// so that neither can be repeated for a lasting shield. It reports false if none was given.
func GrantJoinImmunity(w *world.World, h *world.Hero, duration fixed.Ticks) bool {
	rules, limit := &w.Rules.Presence, &h.LinkShield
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

// joinPos is beside the seat's own couch, or else the host.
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
	hand := h.Offer.Hand()
	if slices.Contains(hand, own) {
		return own
	}
	if i := slices.IndexFunc(hand, func(card world.Card) bool { return h.CardLevel(card) == 0 && w.CompletesEvolution(h, card) }); i >= 0 {
		return hand[i]
	}
	weapon := slices.IndexFunc(hand, func(card world.Card) bool { return card.Kind == world.WeaponCard })
	return hand[max(weapon, 0)]
}
