package nightrecap

import (
	"context"
	"image"
	"sync/atomic"

	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save/archive"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// HistoryConfig is where the history comes from.
type HistoryConfig struct {
	Archive *archive.Store
	// ExportPath is the file that the Export button writes and the Import button reads.
	ExportPath string
	// Export and Import run in the background.
	Export, Import func(path string) error
	// OnImported, unless nil, runs on the window's goroutine after a successful import.
	OnImported func()
}

type loadResult struct {
	archive.Summary
	err error
}

// historyScreen lists every night, the bests and the friends, on a tab each.
type historyScreen struct {
	Factory
	HistoryConfig
	Tasks        []Task
	tabs         menu.Tabs
	form         widget.Form
	list         widget.List
	pages        []page
	rowsEnd      int    // short of the scrollbar, if there is one
	description  string // the focused chore
	banner       widget.Banner
	runningTask  task.Task[widget.Banner]
	selectedTask Task // the one that is running, or was warned of

	loadTask       task.Task[loadResult]
	cancelLoad     context.CancelFunc
	loadedPermille atomic.Int32 // of the nights, read so far
}

// NewHistory opens at once, and fills when the nights have been read.
func (f Factory) NewHistory(config HistoryConfig) menu.Screen {
	h := &historyScreen{Factory: f, HistoryConfig: config, tabs: menu.Tabs{Labels: []msg.ID{"Nights", "Bests", "Friends"}}}
	var imported bool
	h.Tasks = []Task{{
		Label: "Export", Description: "Write your progress and history to one file, to take to another machine.",
		Run: func() (string, error) { return "Exported to " + config.ExportPath, config.Export(config.ExportPath) },
	}, {
		Label: "Import", Description: "Read " + config.ExportPath,
		Warning: "This replaces your coins, upgrades and classes with the file's. Choose Import again to go on.",
		Run: func() (string, error) {
			err := config.Import(config.ExportPath)
			imported = err == nil
			return "Imported. The profile that it replaced is kept aside.", err
		},
		OnDone: func() {
			if imported && config.OnImported != nil {
				config.OnImported()
			}
		},
	}}
	h.pages = h.buildPages(&archive.Summary{})
	h.startLoad()
	h.Update(&input.State{})
	return h
}

func (*historyScreen) Name() string { return "history" }

func (h *historyScreen) startLoad() {
	var ctx context.Context
	ctx, h.cancelLoad = context.WithCancel(context.Background())
	h.loadedPermille.Store(0)
	h.loadTask.Start(func() loadResult {
		past, err := h.Archive.Read(ctx, func(read, of int) { h.loadedPermille.Store(int32(1000 * read / of)) })
		return loadResult{past, err}
	})
}

func (h *historyScreen) pollLoad() {
	read, ok := h.loadTask.Poll()
	if !ok {
		return
	}
	h.pages = h.buildPages(&read.Summary)
	if notice := i18n.Text(h.Archive.Notice()); read.err != nil {
		h.banner = resultBanner("", read.err)
	} else if notice != "" && h.banner.Text == "" {
		h.banner = widget.WarningBanner(notice)
	}
}

func (h *historyScreen) layout() (tabs, panel, footer image.Rectangle) {
	panel = h.PageBounds()
	tabs, footer = canvas.CutTop(&panel, menu.TabsHeight), canvas.CutBottom(&panel, widget.ButtonHeight)
	panel.Min.Y, panel.Max.Y = panel.Min.Y+menu.PanelGap, panel.Max.Y-menu.PanelGap
	return tabs, panel, footer
}

func (h *historyScreen) Update(in *input.State) bool {
	h.pollTask()
	h.pollLoad()
	tabs, panel, footer := h.layout()
	if h.tabs.Box = tabs; h.tabs.Update(h.Context, in) {
		h.list, h.form.Focus = widget.List{}, 0
	}
	page := &h.pages[h.tabs.Active]
	h.list.Box, h.list.RowHeight, h.list.Gap = panel.Inset(panelInset), page.rowHeight, runGap
	canvas.CutTop(&h.list.Box, headingHeight)
	h.form.Begin(in, h.Sounds)
	for i, box := range h.list.Rows(&h.form, page.rowCount) {
		if !box.Empty() {
			h.rowsEnd = box.Max.X
		}
		if _, pressed := h.form.Item(box); pressed && page.openRow != nil {
			page.openRow(i)
		}
	}
	closed := h.form.Button(cutButtonRect(&footer), "Close") || h.BackPressed(in)
	h.description = ""
	for _, fileTask := range h.Tasks {
		h.updateTaskButton(cutButtonRect(&footer), fileTask)
	}
	// An import must not outlast the sheet, or a game could begin as the player whom it replaces.
	if closed && !h.runningTask.Busy() {
		h.cancelLoad()
		return false
	}
	return true
}

func (h *historyScreen) Draw() {
	c, page := h.Canvas, &h.pages[h.tabs.Active]
	_, panel, footer := h.layout()
	h.tabs.Draw(h.Context)
	switch {
	case page.rowCount > 0:
		heading, _ := drawPanel(c, panel, page.title)
		heading.Max.X = h.rowsEnd
		drawCells(c, &heading, canvas.Body.WithColor(canvas.Muted), page.columns...)
		drawRows(c, &h.list, page.rowCount, h.form.Focus, page.drawRow)
	case h.loadTask.Busy():
		room := c.DrawPanel(panel)
		drawPlaceholder(c, room, "icon/menu-history", "Turning the pages", "")
		c.DrawBar(canvas.Centered(room, 200, 7).Add(image.Pt(0, 36)), float64(h.loadedPermille.Load())/1000, canvas.Gold)
	default:
		drawPlaceholder(c, c.DrawPanel(panel), page.emptyIcon, page.emptyTitle, page.emptyText)
	}
	h.form.Draw(c)
	canvas.CutLeft(&footer, (1+len(h.Tasks))*(buttonWidth+widget.Gap))
	widget.DrawCenteredParagraph(c, footer, canvas.Body.WithColor(canvas.Plain), h.description)
	h.drawFooter(h.banner, h.Hint("Choose", input.Up, input.Down), h.Hint("Open", input.Accept),
		h.Hint("Page", input.PreviousTab, input.NextTab), h.Hint("Close", input.Back))
}
