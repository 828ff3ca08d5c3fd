package nightrecap

import (
	"context"
	"image"
	"slices"
	"sync/atomic"

	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// HistoryConfig is where the history comes from, and how it is moved between machines.
type HistoryConfig struct {
	Archive *historystore.Store
	// ExportPath is the file that the Export button writes and the Import button reads.
	ExportPath string
	// Export and Import run in the background.
	Export, Import func(path string) error
	// OnImported, unless nil, runs on the window's goroutine after a successful import.
	OnImported func()
}

type loadResult struct {
	historystore.Summary
	err error
}

// historyScreen has a tab each for the nights, the bests and the friends.
type historyScreen struct {
	Factory
	HistoryConfig
	tabs        menu.Tabs
	form        widget.Form
	list        widget.List
	pages       []page
	rowsEnd     int    // the rows' right edge, left of the scrollbar if there is one
	description string // of the focused button
	banner      widget.Banner

	exportTask, importTask task.Task[error]
	confirmingImport       bool // Import has been pressed once

	loadTask       task.Task[loadResult]
	cancelLoad     context.CancelFunc
	loadedPermille atomic.Int32
}

// NewHistory opens at once, and fills in when the nights have been read.
func (f Factory) NewHistory(config HistoryConfig) menu.Screen {
	h := &historyScreen{Factory: f, HistoryConfig: config}
	h.tabs.Labels, h.pages = []msg.ID{"history.nights", "history.bests", "history.friends"}, h.buildPages(&historystore.Summary{})
	h.startLoad()
	return h
}

func (*historyScreen) Name() string { return "history" }

func (h *historyScreen) startLoad() {
	var ctx context.Context
	ctx, h.cancelLoad = context.WithCancel(context.Background())
	h.loadedPermille.Store(0)
	h.loadTask.Start(func() loadResult {
		summary, err := h.Archive.Read(ctx, func(read, total int) { h.loadedPermille.Store(int32(1000 * read / total)) })
		return loadResult{summary, err}
	})
}

func (h *historyScreen) pollTasks() {
	if err, ok := h.exportTask.Poll(); ok {
		h.banner = resultBanner(i18n.T("history.exported", h.ExportPath), err)
	}
	if err, ok := h.importTask.Poll(); ok {
		h.banner = resultBanner(i18n.T("history.imported"), err)
		if err == nil && h.OnImported != nil {
			h.OnImported()
		}
		h.cancelLoad()
		h.startLoad() // even a failed import may have added nights
	}
	if loaded, ok := h.loadTask.Poll(); ok {
		h.pages = h.buildPages(&loaded.Summary)
		if notice := i18n.Text(h.Archive.Notice()); loaded.err != nil {
			h.banner = resultBanner("", loaded.err)
		} else if notice != "" && h.banner.Text == "" {
			h.banner = widget.WarningBanner(notice)
		}
	}
}

func (h *historyScreen) isTransferring() bool { return h.exportTask.Busy() || h.importTask.Busy() }

func (h *historyScreen) layOut() (tabs, panel, footer image.Rectangle) {
	panel = h.PageBounds()
	tabs, footer = canvas.CutTop(&panel, menu.TabsHeight), canvas.CutBottom(&panel, widget.ButtonHeight)
	panel.Min.Y, panel.Max.Y = panel.Min.Y+menu.PanelGap, panel.Max.Y-menu.PanelGap
	return tabs, panel, footer
}

func (h *historyScreen) Update(in *input.State) bool {
	h.pollTasks()
	tabs, panel, footer := h.layOut()
	h.tabs.Box = tabs
	if h.tabs.Update(h.Context, in) {
		h.list, h.form.Focus = widget.List{}, 0
	}
	page := &h.pages[h.tabs.Active]
	_, h.list.Box = splitPanel(panel)
	h.list.RowHeight, h.list.Gap = page.rowHeight, runGap
	h.form.Begin(in, h.Sounds)
	for i, box := range h.list.Rows(&h.form, page.rowCount) {
		if !box.Empty() {
			h.rowsEnd = box.Max.X
		}
		if _, pressed := h.form.Item(box); pressed && page.openRow != nil {
			page.openRow(i)
		}
	}
	closed := h.form.Button(cutButtonRect(&footer), "recap.close") || h.BackPressed(in)
	h.updateTransferButtons(footer)
	// An import must finish before the screen closes, or a game could start with the profile that it is replacing.
	if closed && !h.isTransferring() {
		h.cancelLoad()
		return false
	}
	return true
}

// updateTransferButtons declares Export and Import. Import must be pressed twice.
func (h *historyScreen) updateTransferButtons(row image.Rectangle) {
	start := func(t *task.Task[error], transfer func(path string) error) {
		h.banner, h.confirmingImport = widget.ProgressBanner(i18n.T("history.working")), false
		t.Start(func() error { return transfer(h.ExportPath) })
	}
	h.description = ""
	if h.form.Button(cutButtonRect(&row), "history.export") && !h.isTransferring() {
		start(&h.exportTask, h.Export)
	}
	if h.form.LastHasFocus() {
		h.description = i18n.T("history.export_description")
	}
	switch pressed := h.form.Button(cutButtonRect(&row), "history.import") && !h.isTransferring(); {
	case pressed && h.confirmingImport:
		start(&h.importTask, h.Import)
	case pressed:
		h.banner, h.confirmingImport = widget.WarningBanner(i18n.T("history.import_warning")), true
	case h.confirmingImport && !h.form.LastHasFocus():
		h.banner, h.confirmingImport = widget.Banner{}, false
	}
	if h.form.LastHasFocus() {
		h.description = i18n.T("history.import_description", h.ExportPath)
	}
}

func (h *historyScreen) Draw() {
	const buttonCount = 3
	c, page := h.Canvas, &h.pages[h.tabs.Active]
	_, panel, footer := h.layOut()
	h.tabs.Draw(h.Context)
	switch {
	case page.rowCount > 0:
		heading, _ := drawPanel(c, panel, i18n.Text(page.title))
		heading.Max.X = h.rowsEnd
		for _, column := range slices.Backward(page.columns) {
			column.DrawTitle(c, &heading)
		}
		h.list.DrawTiles(c, page.rowCount, h.form.Focus, page.drawRow)
	case h.loadTask.Busy():
		room := c.DrawPanel(panel)
		placeholder{icon: historyIcon, title: "history.loading"}.draw(c, room)
		c.DrawBar(canvas.Centered(room, 200, 7).Add(image.Pt(0, 36)), float64(h.loadedPermille.Load())/1000, canvas.Gold)
	default:
		page.whenEmpty.draw(c, c.DrawPanel(panel))
	}
	h.form.Draw(c)
	canvas.CutLeft(&footer, buttonCount*(buttonWidth+widget.Gap))
	widget.DrawCenteredParagraph(c, footer, canvas.Body.WithColor(canvas.Plain), h.description)
	drawFooter(c, h.banner, h.Hint("hint.choose", action.Up, action.Down), h.Hint("history.hint_open", action.Accept),
		h.Hint("history.hint_page", action.PreviousTab, action.NextTab), h.Hint("recap.close", action.Back))
}
