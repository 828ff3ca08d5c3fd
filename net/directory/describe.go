package directory

import (
	"strings"

	"altair/data"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/link"
)

// Progress is how much of the shop a player has bought, in percent of its levels. A lobby's is its
// players' mean.
type Progress uint8

const fullProgress Progress = 100

// ProgressOf measures an outfit by these rules' shop.
func ProgressOf(rules *data.Rules, upgrades world.Upgrades) Progress {
	bought, sold := 0, 0
	levels := upgrades.ClampedToShop(rules).UpgradeLevels
	for i := range rules.Upgrades {
		bought, sold = bought+int(levels[i]), sold+len(rules.Upgrades[i].Costs)
	}
	return Progress(bought * int(fullProgress) / max(sold, 1))
}

// DescribeLobby is what a host lists of its world.
func DescribeLobby(w *world.World, code invite.Code) Lobby {
	players, settings := w.OccupiedSeats()&^w.SubstituteBots(), &w.Settings
	lobby := Lobby{
		Code: code, Protocol: link.Protocol,
		Players: uint8(players.Count()), Seats: settings.MaxPlayers,
		TakesNewcomers: true, Locked: w.Admission.Locked,
		Edited: w.RulesEdited, Dedicated: w.SeatsOf(w.Host) == 0,
	}
	if w.InRun() {
		settings = &w.Run.Settings
		lobby.InRun, lobby.Clock, lobby.TakesNewcomers = true, w.Run.Clock, w.IsDropInOpen()
		if !w.IsPaused() {
			lobby.Pace = uint8(w.TicksPerFrame())
		}
	}
	lobby.Mode, lobby.Tier = truncateName(w.Rules.Modes[settings.Mode].Name), truncateName(w.Rules.Tiers[settings.Tier].Name)
	lobby.DoubleTime, lobby.Practice = settings.DoubleTime, settings.IsPractice()

	total := int32(0)
	for id := range players.All() {
		total += int32(ProgressOf(w.Rules, w.Seats[id].Upgrades))
		if w.IsLeader(id) {
			lobby.Host = w.Seats[id].Name.String()
		}
	}
	lobby.Progress = Progress(total / max(players.Count(), 1))
	return lobby
}

// truncateName fits a name from the rules, which may be edited, to what a browser accepts.
func truncateName(text string) string {
	runes := []rune(strings.TrimSpace(text))
	name, _ := world.NewName(string(runes[:min(len(runes), world.MaxNameLength)])) // a refused name is empty
	return name.String()
}
