package ui

import (
	"cmp"
	"errors"
	"image"

	"altair/data"
	"altair/game/world"
	"altair/net/live"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const titleMenuWidth = 138

// title is the first screen. Its focus starts on Play, so one key begins a run.
type title struct {
	*app
	form       widget.Form
	nameField  widget.Field
	picker     widget.ClassPicker
	unfinished string // the code to rejoin, if any

	menu, dock, note image.Rectangle
	about            string // the focused entry
	problem          error
}

func (a *app) showTitle() {
	t := &title{
		app:       a,
		nameField: widget.Field{Limit: world.MaxNameLength},
		picker:    widget.ClassPicker{Rules: a.Rules, Class: a.Class, Locks: locksOf(a.Player, a.Rules)},
	}
	if t.picker.Locked() { // it was last played in practice, and must not stand in the way of Play
		t.picker.Class = 0
	}
	if code, ok := a.Launcher.Unfinished(); ok {
		t.unfinished = code
	}
	a.show(t)
}

func (*title) name() string { return "title" }

func (t *title) entries() []menu.Entry {
	starting := func(start func(world.Name, data.ClassID, data.TierID) *live.Game) func() {
		return t.unlocked(func(name world.Name) {
			t.problem = t.enter(func() (*live.Game, error) { return start(name, t.Class, t.Tier), nil })
		})
	}
	entries := []menu.Entry{
		{Icon: "icon/menu-play", Label: "Play", Description: "A run by yourself, at once.", OnSelect: starting(t.Launcher.Play)},
		{Icon: "icon/menu-host", Label: "Host", Description: "Open a lobby, and give friends its code.", OnSelect: starting(t.Launcher.Host)},
		{
			Icon: "icon/menu-join", Label: "Join", Description: "Type a code, or pick from the open games.",
			OnSelect: t.unlocked(func(world.Name) { t.show(newJoin(t.app, "")) }),
		},
	}
	if t.unfinished != "" {
		entries = append(entries, menu.Entry{
			Icon: "icon/menu-friends", Label: "Rejoin", Description: "Go back to your last game. Your hero is kept.",
			OnSelect: func() { t.problem = t.enter(t.joining(t.unfinished)) },
		})
	}
	return append(entries, menu.Entry{
		Icon: "icon/team-slayer", Label: "Game types", Description: "Arena, Slayer and more, alone or with bots.", OnSelect: t.named(t.chooseType),
	}, menu.Entry{
		Icon: "icon/menu-practice", Label: "Practice", Description: "Any class, from any time. Nothing is earned.",
		OnSelect: t.named(func(name world.Name) { t.show(newPractice(t.app, name, t.picker.Class)) }),
	})
}

func (t *title) dockEntries() []menu.Entry {
	return []menu.Entry{t.shopEntry(), t.historyEntry(), t.codexEntry(t.Rules), t.settingsEntry(), t.quitEntry()}
}

// named is a choice that needs the player to have a name.
func (t *title) named(choose func(world.Name)) func() {
	return func() {
		name, err := world.NewName(t.Name)
		if t.problem = err; err != nil {
			t.Sounds.Play(cue.Error)
			t.form.Focus = len(t.entries())
			return
		}
		choose(name)
	}
}

// unlocked is a choice that also needs a class that the player has earned.
func (t *title) unlocked(choose func(world.Name)) func() {
	if !t.picker.Locked() {
		return t.named(choose)
	}
	return func() {
		t.problem = errors.New(whyLocked(&t.picker))
		t.Sounds.Play(cue.Error)
	}
}

func (t *title) layOut(lines, docked int) {
	const noteHeight, dockedWidth = 2*canvas.LineHeight + 2, 46
	page := t.PageBounds()
	row := canvas.CutBottom(&page, widget.PickerHeight)
	t.picker.Box = canvas.CutRight(&row, widget.PickerWidth)
	t.menu = canvas.CutLeft(&row, titleMenuWidth)
	t.menu.Min.Y = page.Min.Y // with Rejoin, it is taller than the picker
	t.menu = canvas.CutBottom(&t.menu, lines*(widget.ButtonHeight+widget.Gap)+noteHeight+2*canvas.Padding)
	t.note = t.menu.Inset(canvas.Padding)
	row = canvas.CutBottom(&row, widget.DockHeight+2*canvas.Padding)
	t.dock = canvas.Centered(row, docked*dockedWidth+2*canvas.Padding, row.Dy())
}

func (t *title) update(in *input.State) {
	const nameAndTier = 2
	// The shop can open a class, and an import can take classes and tiers away.
	t.picker.Locks, t.Tier = locksOf(t.Player, t.Rules), min(t.Tier, data.TierID(t.openTiers(t.Rules)-1))
	entries, docked := t.entries(), t.dockEntries()
	t.layOut(len(entries)+nameAndTier, len(docked))
	t.form.Begin(in, t.Sounds)
	if in.Pressed != 0 {
		t.problem = nil
	}
	about := menu.ButtonColumn(&t.form, &t.note, entries)
	t.nameField.Text = t.Name // the settings can change it too
	if t.form.Field(menu.CutButtonRect(&t.note), "Name", &t.nameField) {
		t.form.Focus = 0
	}
	aboutTier := t.updateTier(menu.CutButtonRect(&t.note))
	t.about = cmp.Or(menu.ButtonRow(&t.form, t.dock.Inset(canvas.Padding), docked), about, aboutTier, "What your friends see over your hero.")
	if t.BackPressed(in) {
		t.form.Focus = len(entries) + nameAndTier + len(docked) - 1
	}
	t.picker.Update(&t.form)
	if t.Name = t.nameField.Text; !t.picker.Locked() {
		t.Class = t.picker.Class
	}
}

// updateTier returns what the tier is about, if it has the focus.
func (t *title) updateTier(box image.Rectangle) string {
	if step := t.form.Choice(box, "Tier", t.Rules.Tiers[t.Tier].Name, false); step != 0 {
		t.Tier = widget.Cycle(t.Tier, step, t.openTiers(t.Rules))
	}
	if !t.form.LastHasFocus() {
		return ""
	}
	return tierTerms(&t.Rules.Tiers[t.Tier])
}

func (t *title) draw(f frame) {
	t.backdrop.draw(f, 0.1)
	page := f.SafeArea()
	logo := canvas.CutTop(&page, 128)
	f.DrawTopGradient(image.Rect(0, 0, f.Bounds().Dx(), logo.Max.Y+40))
	f.DrawSpriteWith(logo.Add(image.Pt(2, 3)), canvas.SpriteOptions{Name: "logo", Zoom: 2, Tint: canvas.Fade(canvas.Dark, 0.7)})
	f.DrawSpriteWith(logo, canvas.SpriteOptions{Name: "logo", Zoom: 2})

	f.DrawPanel(t.menu)
	f.DrawPanel(t.dock)
	if note := t.note; t.problem != nil {
		f.DrawParagraph(&note, canvas.Body.WithColor(canvas.Bad).Centered(), words.AsSentence(i18n.Error(t.problem)))
	} else {
		f.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted).Centered(), t.about)
	}
	t.picker.Draw(f.Canvas)
	t.drawMiddle(f.Canvas)
	t.form.Draw(f.Canvas)
	if !t.form.KeyboardOpen() {
		t.drawShopBadge(f.Canvas, t.dock.Inset(canvas.Padding), len(t.dockEntries()))
	}
	if t.form.IsTyping() {
		widget.DrawFooter(f.Canvas, t.TypingHints(&t.form)...)
		return
	}
	widget.DrawFooter(f.Canvas, t.Hint("Choose", input.Up, input.Down), t.LeftRightHint(&t.form), t.Hint("Go", input.Accept))
}

// drawMiddle fills the room over the dock, with the tiers while one is chosen, or else the bank and any trouble.
func (t *title) drawMiddle(c *canvas.Canvas) {
	room := image.Rect(t.menu.Max.X+menu.PanelGap, 0, t.picker.Box.Min.X-menu.PanelGap, t.dock.Min.Y-menu.PanelGap)
	if t.form.IsAdjustableFocused() {
		drawLadder(c, room, t.Rules.Tiers, t.Tier, t.openTiers(t.Rules))
		return
	}
	t.bank().Draw(c, canvas.CutBottom(&room, widget.BannerHeight))
	for _, notice := range []string{t.Notice, i18n.Text(t.Player.Notice()), i18n.Text(t.Keeper.Notice())} {
		if notice != "" {
			canvas.CutBottom(&room, menu.PanelGap)
			drawNotice(c, &room, words.AsSentence(notice))
		}
	}
}

// drawNotice cuts its room off the foot of a box.
func drawNotice(c *canvas.Canvas, room *image.Rectangle, notice string) {
	style := canvas.Body.WithColor(canvas.Amber)
	inside := c.DrawPanel(canvas.CutBottom(room, c.ParagraphHeight(style.Font, room.Dx()-2*canvas.Padding, notice)+2*canvas.Padding))
	c.DrawParagraph(&inside, style, notice)
}
