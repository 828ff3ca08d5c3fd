package recap

import (
	"context"
	"image"
	"sync/atomic"

	"altair/ui/internal/canvas"
	"altair/ui/internal/history"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Library is where the history comes from.
type Library struct {
	Book *history.Book
	// Open lays a night's recap over the history.
	Open func(menu.Sheet)
	// Chores each have a button.
	Chores []Chore
}

// Chore is work on the player's files. It runs in the background, and returns what to tell them.
type Chore struct {
	Label, About string
	Warning      string // if there is one, the button must be pressed twice
	Do           func() (string, error)
	Then         func() // unless nil, runs afterwards on the window's goroutine
}

type reading struct {
	history.Past
	err error
}

type annals struct {
	Desk
	Library
	tabs    menu.Tabs
	form    widget.Form
	list    widget.List
	pages   []page
	rowsEnd int    // short of the scrollbar, if there is one
	about   string // the focused chore
	news    widget.Banner
	chore   errand[widget.Banner]
	chosen  Chore // the one that is running, or was warned of

	reading  errand[reading]
	cancel   context.CancelFunc
	permille atomic.Int32 // of the nights, read so far
}

// History opens at once, and fills when the nights have been read.
func (d Desk) History(library Library) menu.Sheet {
	a := &annals{Desk: d, Library: library, tabs: menu.Tabs{Labels: []string{"Nights", "Bests", "Friends"}}}
	a.pages = a.write(&history.Past{})
	a.read()
	a.Update(&input.State{})
	return a
}

func (*annals) Name() string { return "history" }

func (a *annals) read() {
	var ctx context.Context
	ctx, a.cancel = context.WithCancel(context.Background())
	a.permille.Store(0)
	a.reading.start(func() reading {
		past, err := a.Book.Read(ctx, func(read, of int) { a.permille.Store(int32(1000 * read / of)) })
		return reading{past, err}
	})
}

func (a *annals) collect() {
	if news, ok := a.chore.done(); ok {
		if a.chosen.Then != nil {
			a.chosen.Then()
		}
		a.news, a.chosen = news, Chore{}
		a.cancel()
		a.read()
	}
	read, ok := a.reading.done()
	if !ok {
		return
	}
	a.pages = a.write(&read.Past)
	if notice := a.Book.Notice(); read.err != nil {
		a.news = newsOf("", read.err)
	} else if notice != "" && a.news.Text == "" {
		a.news = widget.Banner{Glyph: "glyph/away", Ink: canvas.Amber, Text: notice}
	}
}

func (a *annals) layout() (tabs, panel, foot image.Rectangle) {
	panel = a.Page()
	tabs, foot = canvas.CutTop(&panel, menu.TabsHeight), canvas.CutBottom(&panel, widget.ButtonHeight)
	panel.Min.Y, panel.Max.Y = panel.Min.Y+menu.PanelGap, panel.Max.Y-menu.PanelGap
	return tabs, panel, foot
}

func (a *annals) Update(in *input.State) bool {
	a.collect()
	tabs, panel, foot := a.layout()
	if a.tabs.Box = tabs; a.tabs.Update(a.Kit, in) {
		a.list, a.form.Focus = widget.List{}, 0
	}
	page := &a.pages[a.tabs.Open]
	a.list.Box, a.list.RowHeight, a.list.Gap = panel.Inset(inset), page.rowHeight, runGap
	canvas.CutTop(&a.list.Box, headingHeight)
	a.form.Begin(in, a.Sounds)
	for i, box := range a.list.Rows(&a.form, page.rows) {
		if !box.Empty() {
			a.rowsEnd = box.Max.X
		}
		if _, pressed := a.form.Item(box); pressed && page.open != nil {
			page.open(i)
		}
	}
	closed := a.form.Button(nextButton(&foot), "Close") || a.WentBack(in)
	a.about = ""
	for _, chore := range a.Chores {
		a.offer(nextButton(&foot), chore)
	}
	// An import must not outlast the sheet, or a game could begin as the player whom it replaces.
	if closed && !a.chore.busy() {
		a.cancel()
		return false
	}
	return true
}

func nextButton(row *image.Rectangle) image.Rectangle {
	box := canvas.CutLeft(row, buttonWidth)
	canvas.CutLeft(row, widget.Gap)
	return box
}

func (a *annals) offer(box image.Rectangle, chore Chore) {
	pressed, warned := a.form.Button(box, chore.Label), a.chosen.Label == chore.Label
	if a.form.LastHasFocus() {
		a.about = chore.About
	}
	switch {
	case a.chore.busy():
	case pressed && chore.Warning != "" && !warned:
		a.chosen, a.news = chore, widget.Banner{Glyph: "glyph/away", Ink: canvas.Amber, Text: chore.Warning}
	case pressed:
		a.chosen, a.news = chore, widget.Banner{Glyph: "glyph/clock", Ink: canvas.Plain, Text: "One moment..."}
		a.chore.start(func() widget.Banner { return newsOf(chore.Do()) })
	case warned && !a.form.LastHasFocus():
		a.chosen, a.news = Chore{}, widget.Banner{}
	}
}

func (a *annals) Draw() {
	c, page := a.Canvas, &a.pages[a.tabs.Open]
	_, panel, foot := a.layout()
	a.tabs.Draw(a.Kit)
	switch {
	case page.rows > 0:
		heading, _ := drawPanel(c, panel, page.title)
		heading.Max.X = a.rowsEnd
		drawCells(c, &heading, canvas.Body.In(canvas.Muted), page.columns...)
		drawRows(c, &a.list, page.rows, a.form.Focus, page.draw)
	case a.reading.busy():
		room := c.Panel(panel)
		drawEmpty(c, room, "icon/menu-history", "Turning the pages", "")
		c.Bar(canvas.Centred(room, 200, 7).Add(image.Pt(0, 36)), float64(a.permille.Load())/1000, canvas.Gold)
	default:
		drawEmpty(c, c.Panel(panel), page.icon, page.none, page.advice)
	}
	a.form.Draw(c)
	canvas.CutLeft(&foot, (1+len(a.Chores))*(buttonWidth+widget.Gap))
	foot = canvas.Centred(foot, foot.Dx(), c.ParagraphHeight(canvas.Body, foot.Dx(), a.about))
	c.Paragraph(&foot, canvas.Body.In(canvas.Plain), a.about)
	a.drawFoot(a.news, a.Hint("Choose", input.Up, input.Down), a.Hint("Open", input.Accept),
		a.Hint("Page", input.PreviousTab, input.NextTab), a.Hint("Close", input.Back))
}
