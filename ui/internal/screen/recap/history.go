package recap

import (
	"context"
	"image"
	"sync/atomic"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save/archive"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// Library is where the history comes from.
type Library struct {
	Book *archive.Book
	// Open lays a night's recap over the history.
	Open func(menu.Sheet)
	// Chores each have a button.
	Chores []Chore
}

type reading struct {
	archive.Past
	err error
}

// historySheet lists every night, the bests and the friends, on a tab each.
type historySheet struct {
	Desk
	Library
	tabs    menu.Tabs
	form    widget.Form
	list    widget.List
	pages   []page
	rowsEnd int    // short of the scrollbar, if there is one
	about   string // the focused chore
	news    widget.Banner
	chore   task.Errand[widget.Banner]
	chosen  Chore // the one that is running, or was warned of

	reading  task.Errand[reading]
	cancel   context.CancelFunc
	permille atomic.Int32 // of the nights, read so far
}

// History opens at once, and fills when the nights have been read.
func (d Desk) History(library Library) menu.Sheet {
	h := &historySheet{Desk: d, Library: library, tabs: menu.Tabs{Labels: []string{"Nights", "Bests", "Friends"}}}
	h.pages = h.write(&archive.Past{})
	h.read()
	h.Update(&input.State{})
	return h
}

func (*historySheet) Name() string { return "history" }

func (h *historySheet) read() {
	var ctx context.Context
	ctx, h.cancel = context.WithCancel(context.Background())
	h.permille.Store(0)
	h.reading.Start(func() reading {
		past, err := h.Book.Read(ctx, func(read, of int) { h.permille.Store(int32(1000 * read / of)) })
		return reading{past, err}
	})
}

func (h *historySheet) collectReading() {
	read, ok := h.reading.Done()
	if !ok {
		return
	}
	h.pages = h.write(&read.Past)
	if notice := h.Book.Notice(); read.err != nil {
		h.news = newsOf("", read.err)
	} else if notice != "" && h.news.Text == "" {
		h.news = widget.Warning(notice)
	}
}

func (h *historySheet) layout() (tabs, panel, foot image.Rectangle) {
	panel = h.Page()
	tabs, foot = canvas.CutTop(&panel, menu.TabsHeight), canvas.CutBottom(&panel, widget.ButtonHeight)
	panel.Min.Y, panel.Max.Y = panel.Min.Y+menu.PanelGap, panel.Max.Y-menu.PanelGap
	return tabs, panel, foot
}

func (h *historySheet) Update(in *input.State) bool {
	h.collectChore()
	h.collectReading()
	tabs, panel, foot := h.layout()
	if h.tabs.Box = tabs; h.tabs.Update(h.Kit, in) {
		h.list, h.form.Focus = widget.List{}, 0
	}
	page := &h.pages[h.tabs.Open]
	h.list.Box, h.list.RowHeight, h.list.Gap = panel.Inset(inset), page.rowHeight, runGap
	canvas.CutTop(&h.list.Box, headingHeight)
	h.form.Begin(in, h.Sounds)
	for i, box := range h.list.Rows(&h.form, page.rows) {
		if !box.Empty() {
			h.rowsEnd = box.Max.X
		}
		if _, pressed := h.form.Item(box); pressed && page.open != nil {
			page.open(i)
		}
	}
	closed := h.form.Button(nextButton(&foot), "Close") || h.WentBack(in)
	h.about = ""
	for _, chore := range h.Chores {
		h.offer(nextButton(&foot), chore)
	}
	// An import must not outlast the sheet, or a game could begin as the player whom it replaces.
	if closed && !h.chore.Busy() {
		h.cancel()
		return false
	}
	return true
}

func (h *historySheet) Draw() {
	c, page := h.Canvas, &h.pages[h.tabs.Open]
	_, panel, foot := h.layout()
	h.tabs.Draw(h.Kit)
	switch {
	case page.rows > 0:
		heading, _ := drawPanel(c, panel, page.title)
		heading.Max.X = h.rowsEnd
		drawCells(c, &heading, canvas.Body.In(canvas.Muted), page.columns...)
		drawRows(c, &h.list, page.rows, h.form.Focus, page.draw)
	case h.reading.Busy():
		room := c.Panel(panel)
		drawEmpty(c, room, "icon/menu-history", "Turning the pages", "")
		c.Bar(canvas.Centred(room, 200, 7).Add(image.Pt(0, 36)), float64(h.permille.Load())/1000, canvas.Gold)
	default:
		drawEmpty(c, c.Panel(panel), page.icon, page.none, page.advice)
	}
	h.form.Draw(c)
	canvas.CutLeft(&foot, (1+len(h.Chores))*(buttonWidth+widget.Gap))
	widget.MidParagraph(c, foot, canvas.Body.In(canvas.Plain), h.about)
	h.drawFoot(h.news, h.Hint("Choose", input.Up, input.Down), h.Hint("Open", input.Accept),
		h.Hint("Page", input.PreviousTab, input.NextTab), h.Hint("Close", input.Back))
}
