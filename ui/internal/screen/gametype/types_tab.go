package gametype

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// typeChoice is a row of the list: one of the rules' game types, or one that was saved.
type typeChoice struct {
	mode       data.ModeID
	title      world.Name // of a saved one
	matchRules data.MatchRules
}

// typeChoices leaves out the saved types whose base these rules lack.
func (s *screen) typeChoices() (choices []typeChoice) {
	for _, id := range SortedModes(s.Rules) {
		choices = append(choices, typeChoice{mode: id, matchRules: s.Rules.Modes[id].MatchRules})
	}
	for _, saved := range s.saved {
		if id, err := s.Rules.FindMode(saved.Base); err == nil && s.IsLeader() {
			choices = append(choices, typeChoice{id, saved.Name, saved.MatchRules})
		}
	}
	return choices
}

// selectedRow is that of the settings' saved type, or failing that of its base.
func (s *screen) selectedRow(choices []typeChoice) int {
	rowOf := func(title world.Name) int {
		return slices.IndexFunc(choices, func(c typeChoice) bool { return c.mode == s.Settings.Mode && c.title == title })
	}
	return max(rowOf(s.Settings.Title), rowOf(world.Name{}))
}

func (s *screen) selectType(c typeChoice) {
	settings, err := switchMode(s.Rules, *s.Settings, c.mode, s.PlayerCount())
	if err != nil && s.IsLeader() { // a guest hears from offer that the choice is not theirs
		s.showError(err)
		return
	}
	settings.MatchRules, settings.Title = c.matchRules, c.title
	if mode := &s.Rules.Modes[c.mode]; s.Start != nil && mode.HasOpponents() != s.mode().HasOpponents() {
		// Alone, opponents are wanted and company is not, until the player says otherwise.
		const defaultPlayers = 6
		if settings.Bots, settings.MaxPlayers = mode.HasOpponents(), mode.MaxPlayers; settings.Bots {
			settings.MaxPlayers = max(min(defaultPlayers, mode.MaxPlayers), mode.MinPlayers)
		}
	}
	s.applySettings(settings)
}

type typesTab struct{ *screen }

func (t typesTab) update(list *widget.List) (description string) {
	choices := t.typeChoices()
	list.RowHeight, list.Gap = 26, 1
	for i, box := range list.Rows(&t.form, len(choices)) {
		c, mode := choices[i], &t.Rules.Modes[choices[i].mode]
		focused, pressed := t.form.NamedItem(box, msg.ID(DisplayName(t.Rules, &world.Settings{Mode: c.mode, Title: c.title})))
		if pressed {
			t.selectType(c)
		}
		if focused {
			description = "Pays coins."
			if t.Edited || !mode.PaysCoins || c.matchRules != mode.MatchRules {
				description = "Pays no coins."
			}
			if mode.Loadout.EvenClasses {
				description += " Every class is open, and all are even."
			}
		}
	}
	return description
}

func (t typesTab) draw(list *widget.List) {
	choices := t.typeChoices()
	chosen := t.selectedRow(choices)
	for i := range choices {
		if row := list.RowBox(i); !row.Empty() {
			t.drawChoice(t.Canvas, drawRowBackground(t.Canvas, row, i == t.form.Focus, i == chosen), &choices[i], i == chosen)
		}
	}
}

func (t typesTab) drawChoice(c *canvas.Canvas, row image.Rectangle, choice *typeChoice, chosen bool) {
	mode := &t.Rules.Modes[choice.mode]
	name, description, players := mode.Name, mode.Description, canvas.Body.WithColor(canvas.Info).RightAligned()
	if choice.title != (world.Name{}) {
		name, description = choice.title.String(), "Your "+mode.Name+". "+DescribeChanges(mode, &choice.matchRules)
	}
	if t.PlayerCount() > int32(mode.MaxPlayers) {
		players.Color = canvas.Bad
	}
	c.DrawSprite(canvas.CutLeft(&row, 18), "icon/"+mode.Look)
	canvas.CutLeft(&row, widget.Gap)
	upper := canvas.CutTop(&row, row.Dy()/2+1)
	c.DrawInline(&upper, headingStyle(chosen), name)
	c.DrawText(upper, players, DescribePlayers(mode))
	c.DrawText(row, canvas.Body.WithColor(canvas.Plain), description)
}

// drawRowBackground draws the background of one of several, of which one is chosen, and returns the room in it.
func drawRowBackground(c *canvas.Canvas, row image.Rectangle, focused, chosen bool) image.Rectangle {
	widget.DrawTile(c, row, focused)
	row = row.Inset(3)
	if mark := canvas.CutRight(&row, widget.GlyphSize+widget.Gap); chosen {
		c.DrawSprite(mark, "glyph/check")
	}
	canvas.CutRight(&row, 2)
	return row
}

func headingStyle(chosen bool) canvas.Style {
	if chosen {
		return canvas.Heading.WithColor(canvas.Gold)
	}
	return canvas.Heading.WithColor(canvas.Bright)
}
