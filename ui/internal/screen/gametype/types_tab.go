package gametype

import (
	"image"
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// choice is a row of the list: one of the rules' game types, or one that was saved.
type choice struct {
	mode  data.ModeID
	title world.Name // of a saved one
	terms data.Terms
}

// choices leaves out the saved types whose base these rules lack.
func (s *sheet) choices() (choices []choice) {
	for _, id := range Ranked(s.Rules) {
		choices = append(choices, choice{mode: id, terms: s.Rules.Modes[id].Terms})
	}
	for _, saved := range s.saved {
		if id, err := s.Rules.FindMode(saved.Base); err == nil && s.Leads() {
			choices = append(choices, choice{id, saved.Name, saved.Terms})
		}
	}
	return choices
}

// chosenRow is that of the settings' saved type, or failing that of its base.
func (s *sheet) chosenRow(choices []choice) int {
	rowOf := func(title world.Name) int {
		return slices.IndexFunc(choices, func(c choice) bool { return c.mode == s.Settings.Mode && c.title == title })
	}
	return max(rowOf(s.Settings.Title), rowOf(world.Name{}))
}

func (s *sheet) choose(c choice) {
	settings, err := switched(s.Rules, *s.Settings, c.mode, s.Seated())
	if err != nil && s.Leads() { // a guest hears from offer that the choice is not theirs
		s.refuse(err)
		return
	}
	settings.Terms, settings.Title = c.terms, c.title
	if mode := &s.Rules.Modes[c.mode]; s.Start != nil && mode.Versus() != s.mode().Versus() {
		// Alone, opponents are wanted and company is not, until the player says otherwise.
		const livelyMatch = 6
		if settings.Bots, settings.MaxPlayers = mode.Versus(), mode.MaxPlayers; settings.Bots {
			settings.MaxPlayers = max(min(livelyMatch, mode.MaxPlayers), mode.MinPlayers)
		}
	}
	s.offer(settings)
}

type typesTab struct{ *sheet }

func (t typesTab) update(list *widget.List) (about string) {
	choices := t.choices()
	list.RowHeight, list.Gap = 26, 1
	for i, box := range list.Rows(&t.form, len(choices)) {
		c, mode := choices[i], &t.Rules.Modes[choices[i].mode]
		focused, pressed := t.form.NamedItem(box, Name(t.Rules, &world.Settings{Mode: c.mode, Title: c.title}))
		if pressed {
			t.choose(c)
		}
		if focused {
			about = "Pays coins."
			if t.Edited || !mode.PaysCoins || c.terms != mode.Terms {
				about = "Pays no coins."
			}
			if mode.Loadout.EvenClasses {
				about += " Every class is open, and all are even."
			}
		}
	}
	return about
}

func (t typesTab) draw(list *widget.List) {
	choices := t.choices()
	chosen := t.chosenRow(choices)
	for i := range choices {
		if row := list.Row(i); !row.Empty() {
			t.drawChoice(t.Canvas, drawRow(t.Canvas, row, i == t.form.Focus, i == chosen), &choices[i], i == chosen)
		}
	}
}

func (t typesTab) drawChoice(c *canvas.Canvas, row image.Rectangle, choice *choice, chosen bool) {
	mode := &t.Rules.Modes[choice.mode]
	name, description, players := mode.Name, mode.Description, canvas.Body.In(canvas.Info).Right()
	if choice.title != (world.Name{}) {
		name, description = choice.title.String(), "Your "+mode.Name+". "+Changes(mode, &choice.terms)
	}
	if t.Seated() > int32(mode.MaxPlayers) {
		players.Ink = canvas.Bad
	}
	c.Sprite(canvas.CutLeft(&row, 18), "icon/"+mode.Look)
	canvas.CutLeft(&row, widget.Gap)
	upper := canvas.CutTop(&row, row.Dy()/2+1)
	c.Flow(&upper, headingOf(chosen), name)
	c.Text(upper, players, Players(mode))
	c.Text(row, canvas.Body.In(canvas.Plain), description)
}

// drawRow draws the background of one of several, of which one is chosen, and returns the room in it.
func drawRow(c *canvas.Canvas, row image.Rectangle, focused, chosen bool) image.Rectangle {
	widget.Tile(c, row, focused)
	row = row.Inset(3)
	if mark := canvas.CutRight(&row, widget.GlyphSize+widget.Gap); chosen {
		c.Sprite(mark, "glyph/check")
	}
	canvas.CutRight(&row, 2)
	return row
}

func headingOf(chosen bool) canvas.Style {
	if chosen {
		return canvas.Heading.In(canvas.Gold)
	}
	return canvas.Heading.In(canvas.Bright)
}
