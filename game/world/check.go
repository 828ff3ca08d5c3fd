package world

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
)

// maxRunDuration is the sum of the longest warm-up, time limit and overtime.
const maxRunDuration = 3 * fixed.Hour

// enumLimits stops a value from a peer from indexing past a table. It works by type, so new fields are covered automatically.
type enumLimits map[reflect.Type]int

func newEnumLimits(rules *data.Rules) enumLimits {
	return enumLimits{
		reflect.TypeFor[data.ClassID]():       len(rules.Classes),
		reflect.TypeFor[data.AutoWeaponID]():  len(rules.AutoWeapons),
		reflect.TypeFor[data.PassiveID]():     len(rules.Passives),
		reflect.TypeFor[data.EnemyID]():       len(rules.Enemies),
		reflect.TypeFor[data.AttackID]():      len(rules.Attacks),
		reflect.TypeFor[data.BoonID]():        len(rules.Boons),
		reflect.TypeFor[data.AffixID]():       len(rules.Affixes),
		reflect.TypeFor[data.ModeID]():        len(rules.Modes),
		reflect.TypeFor[data.MapID]():         len(rules.Maps),
		reflect.TypeFor[data.TierID]():        len(rules.Tiers),
		reflect.TypeFor[data.StageEventID]():  len(rules.StageEvents),
		reflect.TypeFor[StageEventPhase]():    int(Expired) + 1,
		reflect.TypeFor[SeatID]():             data.MaxSeats,
		reflect.TypeFor[Slot]():               int(SlotCount),
		reflect.TypeFor[data.PerkID]():        len(rules.Perks),
		reflect.TypeFor[data.StatusID]():      len(rules.Statuses),
		reflect.TypeFor[data.Element]():       len(data.ElementNames),
		reflect.TypeFor[HandKind]():           int(ShrineHand) + 1,
		reflect.TypeFor[Rarity]():             int(Epic) + 1,
		reflect.TypeFor[Visibility]():         int(Private) + 1,
		reflect.TypeFor[DropIn]():             int(DropInAnyTime) + 1,
		reflect.TypeFor[Presence]():           int(Away) + 1,
		reflect.TypeFor[Departure]():          int(Banned) + 1,
		reflect.TypeFor[PingKind]():           int(PingDanger) + 1,
		reflect.TypeFor[Outcome]():            int(Stopped) + 1,
		reflect.TypeFor[EndCause]():           int(endCauseCount),
		reflect.TypeFor[data.AimedWeaponID](): len(rules.AimedWeapons),
		reflect.TypeFor[data.FriendlyFire]():  len(data.FriendlyFireNames),
		reflect.TypeFor[data.RespawnTime]():   len(data.RespawnTimeNames),
		reflect.TypeFor[MergeCount]():         maxTimelineMerges + 1,
		reflect.TypeFor[TimelineEventKind]():  int(TimelineDied) + 1,
		reflect.TypeFor[HeroState]():          int(Dead) + 1,
		reflect.TypeFor[CardKind]():           int(BoonWeaponCard) + 1,
		reflect.TypeFor[EnemyAction]():        int(Gone) + 1,
		reflect.TypeFor[HazardShape]():        int(Hoop) + 1,
		reflect.TypeFor[data.PickupKind]():    int(data.Rosary) + 1,
		reflect.TypeFor[data.DamageType]():    len(data.DamageTypeNames),
	}
}

func (l enumLimits) check(value reflect.Value) error {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			if err := l.check(value.Field(i)); err != nil {
				return fmt.Errorf("%s%w", fieldPathSegment(value.Type().Field(i)), err)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			if err := l.check(value.Index(i)); err != nil {
				return fmt.Errorf("[%d]%w", i, err)
			}
		}
	case reflect.Uint8, reflect.Uint16:
		if limit, limited := l[value.Type()]; limited && int(value.Uint()) >= limit {
			return fmt.Errorf(" is %d, and must be under %d", value.Uint(), limit)
		}
	}
	return nil
}

// Check refuses a state, from a peer or a file, that the rules could not safely step.
func (w *World) Check() error {
	if err := newEnumLimits(w.Rules).check(reflect.ValueOf(&w.State).Elem()); err != nil {
		return fmt.Errorf("state%w", err)
	}
	if w.Tick < 0 || w.Run.Clock < 0 || w.Run.Clock > maxRunDuration {
		return errors.New("a clock is negative, or past the end of any run")
	}
	if !isSortedByID(w.Enemies) || !isSortedByID(w.Shots) || !isSortedByID(w.Hazards) || !isSortedByID(w.Pickups) ||
		!isSortedByID(w.Projectiles) {
		return errors.New("IDs are out of order")
	}
	if slices.ContainsFunc(w.Displaced, func(d DisplacedHero) bool { return !w.hasValidLevel(&d.Hero) || !w.HasValidBuild(&d.Hero) }) {
		return errors.New("a displaced hero has a wrong level or build")
	}
	hasBadPhase := func(f BossFight) bool { return f.Boss != 0 && int(f.Phase) >= len(w.Rules.Enemies[f.Kind].Phases) }
	if slices.ContainsFunc(w.Run.BossFights[:], hasBadPhase) {
		return errors.New("a boss is in a phase that it does not have")
	}
	return cmp.Or(w.checkSeats(), w.checkResults(), w.checkRun(), w.Settings.Check(w.Rules))
}

func (w *World) hasValidLevel(h *Hero) bool {
	return h.Level >= 1 && h.Level <= w.Rules.Hero.Levels.Max
}

func (w *World) checkRun() error {
	switch wave := w.Run.Wave.Number; {
	case w.Run.Outcome == NotStarted:
		return nil
	case wave < 0 || int(wave) > len(w.Mode().Waves.List):
		return errors.New("the run is in a wave that it does not have")
	}
	return w.Run.Check(w.Rules)
}

func (w *World) checkSeats() error {
	for id := range SeatID(data.MaxSeats) {
		seat, hero := &w.Seats[id], &w.Heroes[id]
		if seat.Presence != Vacant {
			if err := seat.Check(w.Rules); err != nil {
				return fmt.Errorf("seat %d: %w", id+1, err)
			}
		}
		if seat.Team >= data.MaxSeats {
			return fmt.Errorf("seat %d is on a team that does not exist", id+1)
		}
		if int(seat.Signals.Chat) >= w.Rules.QuickChat.Count() {
			return fmt.Errorf("seat %d says a message that does not exist", id+1)
		}
		if seat.Choosing && hero.State != NoHero {
			return fmt.Errorf("seat %d is picking a class, and has a hero", id+1)
		}
		if hero.State != NoHero && (hero.Seat != id || !w.hasValidLevel(hero)) {
			return fmt.Errorf("the hero of seat %d has a wrong seat or level", id+1)
		}
		if !w.HasValidBuild(hero) {
			return fmt.Errorf("the hero of seat %d holds or is offered a card or a level that it could not have", id+1)
		}
	}
	return nil
}

// HasValidBuild checks that each level that is held, offered or revealed exists, and that the perks fit their slots.
func (w *World) HasValidBuild(h *Hero) bool {
	isHeldTooHigh := func(held Passive) bool { return int(held.Level) > len(w.Rules.Passives[held.ID].Levels) }
	isBadGain := func(gain ChestGain) bool {
		return gain.Card.Kind != NoCard && (gain.Level == 0 || gain.Level > w.TopLevel(gain.Card))
	}
	return !slices.ContainsFunc(h.Passives[:], isHeldTooHigh) && !slices.ContainsFunc(h.Chest.Gains[:], isBadGain) &&
		w.hasValidPerks(h) && w.hasValidHand(h)
}

func (w *World) hasValidPerks(h *Hero) bool {
	held := h.HeldPerks()
	isBad := func(perk Perk) bool {
		kind := w.Rules.Perks[perk.ID].Kind
		return perk.Level > w.TopLevel(Card{Kind: PerkCard, Perk: perk.ID}) || w.PerkCount(h, kind) > kind.Slots()
	}
	return !slices.ContainsFunc(held, isBad) && !slices.ContainsFunc(h.Perks[len(held):], func(perk Perk) bool { return perk.Level > 0 })
}

func (w *World) hasValidHand(h *Hero) bool {
	for i, card := range h.Offer.DealtCards() {
		level, kind := h.CardLevel(card), w.Rules.Perks[card.Perk].Kind
		switch {
		case card.Kind == PassiveCard && int(level)+int(h.Offer.Rarities[i].Levels()) > int(w.TopLevel(card)),
			card.Kind == PerkCard && level == 0 && w.PerkCount(h, kind) >= kind.Slots(),
			card.IsBoon() != (h.Offer.Hand == ShrineHand),
			card.Kind != PerkCard && !card.IsBoon() && h.Offer.Hand != LevelUpHand:
			return false
		}
	}
	return true
}

func (w *World) checkResults() error {
	for i := range w.Results {
		if title := &w.Results[i].Title; *title != (Name{}) && !title.isDisplayable() {
			return errors.New("a past match has a game type whose name cannot be shown")
		}
		for id := range w.Results[i].Participants.All() {
			if player := &w.Results[i].Players[id]; !player.Name.isDisplayable() || player.Team >= data.MaxSeats {
				return errors.New("a past match has a name or a team that cannot be shown")
			}
		}
	}
	return nil
}

// Check refuses a player whose name, class or upgrades the game could not have given them.
func (p *Player) Check(rules *data.Rules) error {
	if !p.Name.isDisplayable() {
		return msg.ID("rules.name_not_displayable")
	}
	if int(p.Class) >= len(rules.Classes) {
		return msg.ID("rules.unknown_class")
	}
	if p.Upgrades != p.ClampedToShop(rules) {
		return msg.ID("rules.upgrade_too_high")
	}
	return nil
}

// Check refuses settings that the rules cannot run.
func (s *Settings) Check(rules *data.Rules) error {
	if int(s.Mode) >= len(rules.Modes) || int(s.Map) >= len(rules.Maps) || int(s.Tier) >= len(rules.Tiers) ||
		s.Visibility > Private || s.DropIn > DropInAnyTime {
		return msg.ID("rules.unknown_choice")
	}
	if err := s.MatchRules.Check(); err != nil {
		return err
	}
	switch mode, gameMap := &rules.Modes[s.Mode], &rules.Maps[s.Map]; {
	case s.Title != (Name{}) && !s.Title.isDisplayable():
		return msg.ID("rules.name_not_displayable")
	case s.MaxPlayers < mode.MinPlayers || s.MaxPlayers > mode.MaxPlayers:
		return msg.New("rules.player_count", msg.Content(mode.Name), mode.MinPlayers, mode.MaxPlayers)
	case !gameMap.Supports(mode):
		return msg.New(gameMap.MissingFeature(mode).Message, msg.Content(mode.Name), msg.Content(gameMap.Name))
	case s.AutoStartPlayers > s.MaxPlayers:
		return msg.New("rules.auto_start_too_high", s.MaxPlayers, s.AutoStartPlayers)
	case s.StartAt < 0 || s.StartAt > s.TimeLimit || s.StartAt == s.TimeLimit+mode.Overtime:
		return msg.New("rules.start_too_late", msg.Content(mode.Name), s.TimeLimit.String())
	}
	return nil
}
