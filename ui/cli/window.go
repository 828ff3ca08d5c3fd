package cli

import (
	"context"
	"fmt"
	"image"

	"altair/net/live"
	"altair/ui"
	"altair/ui/internal/home"
)

// openWindow returns when the player quits or ctx ends.
func (p *plan) openWindow(ctx context.Context, l *launcher, settings home.Settings, first *live.Game, draws *drawMeter) error {
	name, class := l.choice()
	keeper := l.folder.Keep(settings, l.rememberName)
	defer keeper.Close()
	err := ui.Run(ctx, ui.Config{
		Rules:      l.options.Rules,
		Name:       name.String(),
		Class:      class,
		Window:     image.Point(p.Window),
		Begin:      first,
		Launcher:   l,
		SoundProbe: soundProbe(),
		Settings:   settings,
		Keeper:     keeper,
		OnDraw:     draws.add,
	})
	if err != nil {
		return fmt.Errorf("no window (with no display, try play, host or join with --headless): %w", err)
	}
	return nil
}
