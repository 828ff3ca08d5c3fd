package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// relicHandSize does not grow with the cards stat.
const relicHandSize = 3

// dealNextHand opens the hero's next choice, if there is one: talents first, then relics, then level-ups. Talents and relics
// cannot be undone, so they wait for a player who has stepped away.
func dealNextHand(w *world.World, h *world.Hero) {
	switch offer := &h.Offer; {
	case h.State == world.Dead && w.Run.Respawn.When == data.RespawnOnRescue:
	case h.Chest.IsOpen() && offer.Pending <= 0: // what a chest leads to waits until it has been seen
	case !h.SteppedAway && dealTalents(w, h):
	case !h.SteppedAway && offer.PendingRelics > 0 && !h.Chest.IsOpen():
		dealRelics(w, h)
	case offer.Pending > 0 || offer.PendingEpics > 0:
		dealLevelUp(w, h)
	}
}

func redeal(w *world.World, h *world.Hero) {
	if h.Offer.Hand == world.RelicHand {
		dealRelics(w, h)
	} else {
		dealLevelUp(w, h)
	}
}

func startHand(w *world.World, h *world.Hero, kind world.HandKind) fixed.RNG {
	offer, levels := &h.Offer, &w.Rules.Hero.Levels
	offer.Serial++
	offer.Hand, offer.Cards, offer.IsEpic = kind, [data.MaxCards]world.Card{}, kind == world.LevelUpHand && offer.PendingEpics > 0
	clear(offer.Rarities[:])
	clear(offer.OnlyEvolves[:])
	if offer.AutoPickTimer = levels.AutoPick; kind != world.LevelUpHand {
		offer.AutoPickTimer = levels.PerkAutoPick
	}
	return w.TickIndependentRNG(world.ForCards, world.ID(offer.Serial*data.MaxSeats+uint32(h.Seat)))
}

// dealTalents reports false if no weapon is due a talent.
func dealTalents(w *world.World, h *world.Hero) bool {
	for i := range h.Weapons() {
		weapon := &h.AutoWeapons[i]
		if weapon.Level < max(w.Rules.Hero.Levels.TalentLevel, 1) || w.TalentOf(h, weapon) != nil {
			continue
		}
		var hand [data.MaxCards]world.Card
		count := 0
		for id := range data.PerkID(len(w.Rules.Perks)) {
			if perk := &w.Rules.Perks[id]; perk.Kind == data.Talent && weapon.Is(perk.Weapon.ID) && count < len(hand) {
				hand[count], count = world.Card{Kind: world.PerkCard, Perk: id}, count+1
			}
		}
		if count > 0 && w.PerkCount(h, data.Talent) < data.Talent.Slots() {
			startHand(w, h, world.TalentHand)
			h.Offer.Cards = hand
			return true
		}
	}
	return false
}

// dealRelics always includes a relic with no price, if one is left. With no relic to offer, it gives a level-up instead.
func dealRelics(w *world.World, h *world.Hero) {
	rng, d := startHand(w, h, world.RelicHand), newDealer(w, h)
	for i := range relicHandSize {
		needsFree := i == relicHandSize-1 && !slices.ContainsFunc(h.Offer.DealtCards(), func(c world.Card) bool { return !w.HasPrice(c) })
		h.Offer.Cards[i] = d.draw(&rng, func(card world.Card) int32 {
			if needsFree && w.HasPrice(card) {
				return 0
			}
			return d.perkWeight(card, data.Relic, 1)
		})
	}
	if !h.Offer.IsOpen() {
		h.Offer.PendingRelics--
		addFreeLevelUps(h, 1)
		dealLevelUp(w, h)
	}
}

func addFreeLevelUps(h *world.Hero, count int32) {
	world.AddClamped(&h.Offer.Pending, count)
	world.AddClamped(&h.Offer.PendingFree, count)
}

// dealLevelUp fills the hand with masteries once other cards run short. If those do too, the last card is coins.
func dealLevelUp(w *world.World, h *world.Hero) {
	rng, d, offer := startHand(w, h, world.LevelUpHand), newDealer(w, h), &h.Offer
	for i := range min(max(h.Stats.Cards.Floor(), 1), data.MaxCards) {
		card := d.draw(&rng, d.weightInHand)
		if card.Kind == world.NoCard {
			card = d.draw(&rng, func(card world.Card) int32 { return d.perkWeight(card, data.Mastery, 1) })
		}
		if card.Kind == world.NoCard {
			offer.Cards[i].Kind = world.CoinCard
			break
		}
		offer.Cards[i], offer.Rarities[i] = card, rollRarity(w, h, &rng)
		offer.OnlyEvolves[i] = card.Kind == world.PassiveCard && !d.gainsFrom(&w.Rules.Passives[card.Passive].Levels[h.CardLevel(card)])
	}
	lowerRarities(w, h)
}

func rollRarity(w *world.World, h *world.Hero, rng *fixed.RNG) world.Rarity {
	levels := &w.Rules.Hero.Levels
	switch {
	case h.Offer.IsEpic || rng.Chance(levels.EpicChance.Mul(h.Stats.Luck)):
		return world.Epic
	case rng.Chance(levels.RareChance.Mul(h.Stats.Luck)):
		return world.Rare
	}
	return world.Common
}

// lowerRarities keeps each card from promising more levels than its item has left.
func lowerRarities(w *world.World, h *world.Hero) {
	for i, card := range h.Offer.DealtCards() {
		left := max(int(w.TopLevel(card))-int(h.CardLevel(card)), 1)
		h.Offer.Rarities[i] = world.Rarity(min(int(h.Offer.Rarities[i]), left-1))
	}
}

// dealer knows which cards would do something for one hero's build.
type dealer struct {
	w            *world.World
	hero         *world.Hero
	sources      statSources
	stats        data.Stats
	statUse      data.StatUse
	own, inParty data.ElementSet
}

func newDealer(w *world.World, h *world.Hero) dealer {
	d := dealer{w: w, hero: h, sources: statSourcesOf(w, h, &w.Seats[h.Seat].Upgrades), own: w.ElementsOf(h.Seat.AsSet()), inParty: w.ElementsOf(w.PartyOf(h.Seat))}
	d.stats = d.sources.total(w)
	for _, held := range h.AutoWeapons {
		if held.Level > 0 {
			d.statUse |= w.Rules.AutoWeapons[held.ID].StatUse()
		}
	}
	return d
}

// draw picks a card by weight, among those that are neither in the hand nor banished. It has NoCard if there is none.
func (d *dealer) draw(rng *fixed.RNG, weightOf func(world.Card) int32) (chosen world.Card) {
	rules, offer, seen := d.w.Rules, &d.hero.Offer, int32(0)
	consider := func(card world.Card) {
		if !slices.Contains(offer.Cards[:], card) && !slices.Contains(offer.Banished[:], card) && rng.PickWeighted(weightOf(card), &seen) {
			chosen = card
		}
	}
	for id := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		if row := &rules.AutoWeapons[id]; row.IsWeapon && !row.IsEvolution() {
			consider(world.Card{Kind: world.WeaponCard, Weapon: id})
		}
	}
	for id := range data.PassiveID(len(rules.Passives)) {
		consider(world.Card{Kind: world.PassiveCard, Passive: id})
	}
	for id := range data.PerkID(len(rules.Perks)) {
		consider(world.Card{Kind: world.PerkCard, Perk: id})
	}
	return chosen
}

// weightInHand keeps a card that has too few levels left out of an epic hand.
func (d *dealer) weightInHand(card world.Card) int32 {
	if d.hero.Offer.IsEpic && int(d.w.TopLevel(card))-int(d.hero.CardLevel(card)) < int(world.Epic.Levels()) {
		return 0
	}
	return d.levelUpWeight(card)
}

// levelUpWeight is 0 for a card that cannot be offered.
func (d *dealer) levelUpWeight(card world.Card) int32 {
	w, h, levels := d.w, d.hero, &d.w.Rules.Hero.Levels
	if card.Kind == world.PerkCard {
		return d.perkWeight(card, data.ClassCard, levels.ClassCardWeight)
	}
	level, isPassive := h.CardLevel(card), card.Kind == world.PassiveCard
	hasRoom := isPassive && h.Passives[data.PassiveSlots-1].Level == 0 || !isPassive && h.AutoWeapons[data.WeaponSlots-1].Level == 0
	switch {
	case level >= w.TopLevel(card), level == 0 && !hasRoom:
		return 0
	case level == 0 && w.CompletesEvolution(h, card):
		return levels.EvolutionWeight
	case isPassive && !d.gainsFrom(&w.Rules.Passives[card.Passive].Levels[level]):
		return 0
	case level == 0:
		return levels.NewWeight
	case !isPassive && card.Weapon == w.Rules.Classes[h.Class].Weapon.ID:
		return levels.ClassWeaponWeight
	}
	return levels.OwnedWeight
}

// perkWeight is the given weight for a perk of that kind which the hero can take and use, and otherwise 0.
func (d *dealer) perkWeight(card world.Card, kind data.PerkKind, weight int32) int32 {
	if card.Kind != world.PerkCard {
		return 0
	}
	w, h, perk := d.w, d.hero, &d.w.Rules.Perks[card.Perk]
	if perk.Kind != kind || perk.Class.Key != "" && perk.Class.ID != h.Class {
		return 0
	}
	level := h.CardLevel(card)
	if level >= w.TopLevel(card) || level == 0 && w.PerkCount(h, kind) >= kind.Slots() || !d.meets(&perk.Needs) ||
		kind == data.Mastery && !d.gainsFrom(&perk.Bonus) {
		return 0
	}
	return weight
}

// CanBeOffered reports whether a perk's card could be dealt to a hero.
func CanBeOffered(w *world.World, h *world.Hero, perk world.Card) bool {
	d := newDealer(w, h)
	return d.perkWeight(perk, w.Rules.Perks[perk.Perk].Kind, 1) > 0
}

// gainsFrom is false for a bonus whose stats are at their limits, or are used by none of the hero's weapons.
func (d *dealer) gainsFrom(bonus *data.Stats) bool {
	with := d.sources
	with.sum.Add(bonus, 1)
	return with.total(d.w).DiffersIn(d.stats, d.statUse)
}

func (d *dealer) meets(needs *data.Needs) bool {
	return (!needs.Teammate || d.w.PartyOf(d.hero.Seat).Count() > 1) &&
		!slices.ContainsFunc(needs.PartyElement, func(element data.Element) bool { return !d.inParty.Has(element) }) &&
		(!needs.Reaction || d.canReact()) &&
		(needs.IsEmpty() || d.holds(&needs.WeaponFilter))
}

func (d *dealer) canReact() bool {
	return world.Find(d.w.Rules.Reactions, func(r *data.Reaction) bool {
		a, b := r.Elements[0], r.Elements[1]
		return d.own.Has(a) && d.inParty.Has(b) || d.own.Has(b) && d.inParty.Has(a)
	}) != nil
}

func (d *dealer) holds(filter *data.WeaponFilter) bool {
	for slot := range world.FirstPerkSlot {
		if held := &d.hero.AutoWeapons[slot]; held.Level > 0 && filter.Matches(d.w.Rules, held.ID, d.w.ElementOf(d.hero, slot)) {
			return true
		}
	}
	return false
}
