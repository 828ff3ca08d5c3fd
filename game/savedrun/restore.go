package savedrun

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/internal/hero"
	"altair/game/world"
)

// maxTick leaves a continued session months before its tick could overflow.
const maxTick fixed.Ticks = 1 << 29

// ErrMissingContent is Restore's error for a run whose game type, map or tier the rules lack. Another release may have it.
const ErrMissingContent msg.ID = "saved_run.missing_content"

const errNotARun msg.ID = "saved_run.not_a_run"

// Restore makes a world in which the run stands still until its leader goes on. Every player is absent, and gets their hero back
// by joining. Content that the rules no longer have is left out, and the result is checked as a peer's snapshot is.
func (d *Description) Restore(rules *data.Rules) (*world.World, error) {
	w, c := world.New(rules, world.Settings{Visibility: world.Private}), newReader(rules, d.State)
	if canBePlayed := codeState(c, &w.State); c.err != nil {
		return nil, c.err
	} else if !canBePlayed {
		return nil, ErrMissingContent
	}
	_, stamp, _ := d.Run.Parts()
	if stamp != w.Run.Stamp || w.Tick > maxTick || w.SeatsWithHero() == 0 {
		return nil, errNotARun
	}
	w.Run.Outcome, w.Run.IsGathering = world.InProgress, true
	restoreSeats(w)
	fitRun(w)
	keepPayment(w, d.Pays)
	eachHero(w, func(h *world.Hero, _ *world.Upgrades) { fitBuild(w, h) })
	if err := w.Check(); err != nil {
		return nil, err
	}
	recomputeCaches(w)
	return w, nil
}

func restoreSeats(w *world.World) {
	for id := range world.AllSeats.All() {
		seat, h := &w.Seats[id], &w.Heroes[id]
		seat.Upgrades = seat.ClampedToShop(w.Rules)
		switch {
		case h.State == world.NoHero:
			*h = world.Hero{}
		case seat.Machine == world.Key{} && !h.Away: // a substitute bot
			seat.Presence = world.Present
		default:
			seat.Presence = world.Away
		}
	}
}

// fitRun applies the limits of rules that may have changed. It also keeps a lobby from being listed again unasked.
func fitRun(w *world.World) {
	for _, s := range [...]*world.Settings{&w.Settings, &w.Run.Settings} {
		mode := &w.Rules.Modes[s.Mode]
		s.MaxPlayers, s.Visibility = min(max(s.MaxPlayers, mode.MinPlayers), mode.MaxPlayers), max(s.Visibility, world.FriendsOnly)
	}
	w.Run.Wave.Number = min(w.Run.Wave.Number, int32(len(w.Mode().Waves.List)))
	for i := range w.Run.BossFights {
		fight := &w.Run.BossFights[i]
		if phases := len(w.Rules.Enemies[fight.Kind].Phases); phases == 0 {
			*fight = world.BossFight{}
		} else {
			fight.Phase = uint8(min(int(fight.Phase), phases-1))
		}
	}
}

// keepPayment makes the run pay exactly if it did, although its game type's usual match rules may have changed.
func keepPayment(w *world.World, paid bool) {
	if paid {
		w.Run.MatchRules, w.Settings.MatchRules = w.Mode().MatchRules, w.Rules.Modes[w.Settings.Mode].MatchRules
	}
	w.RulesEdited = w.RulesEdited || !paid && w.PaysCoins()
}

// eachHero visits the displaced heroes too.
func eachHero(w *world.World, visit func(*world.Hero, *world.Upgrades)) {
	for id := range w.SeatsWithHero().All() {
		visit(&w.Heroes[id], &w.Seats[id].Upgrades)
	}
	for i := range w.Displaced {
		visit(&w.Displaced[i].Hero, &w.Displaced[i].Upgrades)
	}
}

// fitBuild lowers the levels that the rules no longer have, and takes away the latest perks if there are fewer slots.
func fitBuild(w *world.World, h *world.Hero) {
	h.Level = min(h.Level, w.Rules.Hero.Levels.Max)
	for i := range h.AutoWeapons {
		h.AutoWeapons[i].Level = min(h.AutoWeapons[i].Level, w.Rules.Hero.Levels.WeaponMax)
	}
	for i := range h.Passives {
		held := &h.Passives[i]
		held.Level = min(held.Level, w.TopLevel(world.Card{Kind: world.PassiveCard, Passive: held.ID}))
	}
	for i, held := range slices.Backward(h.HeldPerks()) {
		h.Perks[i].Level = min(held.Level, w.TopLevel(world.Card{Kind: world.PerkCard, Perk: held.ID}))
		if kind := w.Rules.Perks[held.ID].Kind; w.PerkCount(h, kind) > kind.Slots() {
			_ = slices.Delete(h.Perks[:], i, i+1) // zeroes the tail
		}
	}
	if w.Mode().Loadout.Cards && h.AutoWeapons[0].Level == 0 {
		h.AutoWeapons[0] = world.WeaponState{ID: w.Rules.Classes[h.Class].Weapon.ID, Level: 1}
	}
	if !w.HasValidBuild(h) { // the hand is dealt again, and the hero already has what the chest held
		h.Offer.Cards, h.Chest = [data.MaxCards]world.Card{}, world.ChestReveal{Serial: h.Chest.Serial}
	}
}

// recomputeCaches fills in what follows from the saved state. A hero whose max HP has changed keeps its share of it.
func recomputeCaches(w *world.World) {
	eachHero(w, func(h *world.Hero, upgrades *world.Upgrades) {
		savedMaxHP := h.Stats.MaxHP
		hero.DeriveStats(w, h, new(upgrades.ClampedToShop(w.Rules)))
		if h.HP > 0 {
			h.HP = max(h.HP.MulDiv(int32(h.Stats.MaxHP), int32(savedMaxHP)), 1)
		}
		for i := 0; w.Mode().HasAimedWeapons() && i < len(h.PosHistory); i++ {
			h.PosHistory[i] = h.Pos
		}
	})
	for i := range w.Enemies {
		w.SumEnemyStatuses(&w.Enemies[i])
	}
}
