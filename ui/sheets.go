package ui

import (
	"log/slog"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

// open lays a sheet over whatever is shown.
func (a *app) open(sheet menu.Screen) {
	a.sheets = append(a.sheets, sheet)
	slog.Debug("screen", "name", sheet.Name())
}

// route gives a tick's input to what is on top. The screen under a sheet goes on, as a run must,
// with none.
func (a *app) route(in *input.State) {
	screen, depth := a.screen, len(a.sheets)
	if depth == 0 {
		screen.update(in)
	} else if screen.update(&input.State{}); len(a.sheets) == depth && !a.sheets[depth-1].Update(in) {
		a.close(depth - 1)
	}
	// What has just appeared lays itself out in its update, and is about to be drawn.
	if a.screen != screen {
		a.screen.update(&input.State{})
	}
	if len(a.sheets) > 0 && len(a.sheets) != depth {
		a.sheets[len(a.sheets)-1].Update(&input.State{})
	}
}

// close takes away the sheet at a depth, unless it has led to another screen, which took it already.
func (a *app) close(depth int) {
	if depth >= len(a.sheets) {
		return
	}
	a.sheets = a.sheets[:depth]
	if depth > 0 {
		slog.Debug("screen", "name", a.sheets[depth-1].Name())
	} else {
		slog.Debug("screen", "name", a.screen.name())
	}
}

func (a *app) drawSheet(f frame) {
	if a.worldInPlay() == nil {
		a.backdrop.draw(f, menu.BackdropDim)
	} else {
		a.visit.drawScene(f)
		f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, menu.BackdropDim))
	}
	a.sheets[len(a.sheets)-1].Draw()
}
