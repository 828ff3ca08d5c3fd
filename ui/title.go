package ui

import (
	"image"

	"altair/data"
	"altair/game/world"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const titleMenuWidth = 150

// title is the first screen. Its focus starts on Play, so one key begins a run.
type title struct {
	*app
	form       widget.Form
	nameField  widget.Field
	picker     widget.ClassPicker
	unfinished string // the code to rejoin, if any

	menu, note image.Rectangle
	about      string // the focused entry
	problem    error
}

// titleEntry is a line of the title's menu.
type titleEntry struct {
	label, about string
	choose       func(name world.Name) error
}

func (a *app) showTitle() {
	t := &title{
		app:       a,
		nameField: widget.Field{Text: a.Name, Limit: world.MaxNameLength},
		picker:    widget.ClassPicker{Rules: a.Rules, Class: a.Class},
	}
	if code, ok := a.Launcher.Unfinished(); ok {
		t.unfinished = code
	}
	a.show(t)
}

func (*title) name() string { return "title" }

func (t *title) entries() []titleEntry {
	starting := func(start func(world.Name, data.ClassID) *live.Game) func(world.Name) error {
		return func(name world.Name) error {
			return t.enter(func() (*live.Game, error) { return start(name, t.Class), nil })
		}
	}
	entries := []titleEntry{
		{"Play", "A run by yourself, at once.", starting(t.Launcher.Play)},
		{"Host", "Open a lobby, and give your friends its code.", starting(t.Launcher.Host)},
		{"Join", "Type the code that a friend gave you.", func(world.Name) error { t.show(newJoin(t.app)); return nil }},
	}
	if t.unfinished != "" {
		rejoin := func(world.Name) error { return t.enter(t.joining(t.unfinished)) }
		entries = append(entries, titleEntry{"Rejoin", "Go back to " + t.unfinished + ", where your hero is kept.", rejoin})
	}
	practise := func(name world.Name) error { t.show(newPractice(t.app, name)); return nil }
	return append(entries, titleEntry{"Practice", "Begin at any time, unharmed or with bots. Nothing is earned.", practise})
}

func (t *title) update(in *input.State) {
	entries, page := t.entries(), t.Page()
	row := canvas.CutBottom(&page, widget.PickerHeight)
	t.picker.Box = canvas.CutRight(&row, widget.PickerWidth)
	const noteHeight = 2*canvas.LineHeight + 2
	t.menu = canvas.CutLeft(&row, titleMenuWidth)
	t.menu = canvas.CutBottom(&t.menu, (len(entries)+2)*(widget.ButtonHeight+widget.Gap)+noteHeight+2*canvas.Padding)
	column := t.menu.Inset(canvas.Padding)

	t.form.Begin(in, t.Sounds)
	if in.Pressed != 0 {
		t.problem = nil
	}
	t.about = "See you next Friday."
	for i, entry := range entries {
		if t.form.Focus == i {
			t.about = entry.about
		}
		if t.form.Button(menu.NextButton(&column), entry.label) {
			t.choose(entry, len(entries))
		}
	}
	if t.form.Field(menu.NextButton(&column), "Name", &t.nameField) {
		t.form.Focus = 0
	}
	if t.form.Button(menu.NextButton(&column), "Quit") {
		t.quitting = true
	}
	if t.WentBack(in) {
		t.form.Focus = len(entries) + 1
	}
	if t.form.Typing() {
		t.about = "What your friends see over your hero."
	}
	t.picker.Update(&t.form)
	t.note, t.Name, t.Class = column, t.nameField.Text, t.picker.Class
}

func (t *title) choose(entry titleEntry, namePlace int) {
	name, err := world.NewName(t.Name)
	if err != nil {
		t.Sounds.Cue(cue.Error)
		t.problem, t.form.Focus = err, namePlace
		return
	}
	t.problem = entry.choose(name)
}

func (t *title) draw(f frame) {
	t.backdrop.draw(f, 0.1)
	page := f.Page()
	logo := canvas.CutTop(&page, 128)
	f.Fog(image.Rect(0, 0, f.Bounds().Dx(), logo.Max.Y+40))
	f.Picture(logo.Add(image.Pt(2, 3)), canvas.Picture{Name: "logo", Zoom: 2, Tint: canvas.Fade(canvas.Dark, 0.7)})
	f.Picture(logo, canvas.Picture{Name: "logo", Zoom: 2})

	f.Panel(t.menu)
	t.form.Draw(f.Canvas)
	if note := t.note; t.problem != nil {
		f.Paragraph(&note, canvas.Body.In(canvas.Bad).Centred(), words.Sentence(t.problem.Error()))
	} else {
		f.Paragraph(&note, canvas.Body.In(canvas.Muted).Centred(), t.about)
	}
	t.picker.Draw(f.Canvas)
	if t.form.Typing() {
		widget.Footer(f.Canvas, t.Hint("Erase", input.Erase), t.Hint("Done", input.Accept))
		return
	}
	widget.Footer(f.Canvas, t.Hint("Choose", input.Up, input.Down), t.Hint("Class", input.Left, input.Right), t.Hint("Go", input.Accept))
}
