package pause

import (
	"slices"

	"altair/game/world"
	"altair/ui/internal/client"
	"altair/ui/internal/hud"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

// stepAwayEntries is the Step away button. A lone player offline has no need of it, since this menu stops their run.
func (s *screen) stepAwayEntries() []menu.Entry {
	players, able := s.session.Players(), s.playersWhoCanStepAway()
	if len(able) == 0 || len(players) == 1 && !s.session.Status.Online {
		return nil
	}
	entry := s.stepAwayEntry(able[0])
	if len(players) > 1 { // everyone on a couch works this menu, so it has to ask who is going
		entry.Description, entry.OnSelect = "pause.step_away_couch_help", func() {
			s.Open(&couchChoice{menu.ListDialog{Context: s.Context, Title: "pause.who_steps_away", Entries: s.couchEntries}, s})
		}
	}
	return []menu.Entry{entry}
}

func (s *screen) playersWhoCanStepAway() []*client.Player {
	return slices.DeleteFunc(s.session.Players(), func(p *client.Player) bool { return !s.session.World().CanStepAway(p.Seat) })
}

func (s *screen) stepAwayEntry(p *client.Player) menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-away", Label: "pause.step_away", OnSelect: func() { s.stepAway(p) },
		Description: "pause.step_away_help", DescriptionArgs: []any{hud.StepAwayTimeLeft(s.session.World(), p.Seat)},
	}
}

func (s *screen) couchEntries() (entries []menu.Entry) {
	w, able := s.session.World(), s.playersWhoCanStepAway()
	for _, p := range able {
		entry := s.stepAwayEntry(p)
		entry.Icon = "face/" + w.Rules.Classes[w.Heroes[p.Seat].Class].Look
		entry.Label, entry.Args = "common.verbatim", []any{w.Seats[p.Seat].Name.String()}
		entries = append(entries, entry)
	}
	if len(able) > 1 {
		entries = append(entries, menu.Entry{
			Icon: "icon/menu-away", Label: "pause.everyone", Description: "pause.everyone_help", OnSelect: func() { s.stepAway(able...) },
		})
	}
	return entries
}

// stepAway sends its commands before the votes are withdrawn, so that a pause among the others holds throughout.
func (s *screen) stepAway(players ...*client.Player) {
	for _, p := range players {
		p.Send(world.Command{Kind: world.StepAway, Value: 1})
	}
	s.resume()
}

// couchChoice is a list that closes with the pause menu beneath it.
type couchChoice struct {
	menu.ListDialog
	pause *screen
}

func (c *couchChoice) Update(in *input.State) bool { return c.ListDialog.Update(in) && !c.pause.closed }
