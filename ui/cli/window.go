package cli

import (
	"context"
	"fmt"
	"image"
	"time"

	"altair/net/live"
	"altair/render/sound"
	"altair/ui"
	"altair/ui/internal/config"
)

// openWindow returns when the player quits or ctx ends, and every game has been left.
func (p *launchPlan) openWindow(ctx context.Context, l *launcher, settings config.Settings, first *live.Game, draws *drawTimer) error {
	name, class := l.nameAndClass()
	saver := l.folder.SettingsFile().NewSaver(settings, l.saveName)
	defer saver.Close()
	err := ui.Run(ctx, ui.Config{
		Rules:      l.options.Rules,
		Name:       name.String(),
		Class:      class,
		Tier:       l.options.Settings.Tier,
		Window:     image.Point(p.Window),
		Begin:      first,
		Launcher:   l,
		SoundProbe: newSoundProbeCmd(),
		Chat:       l.options.Voice,
		Voice:      p.Voice,
		Notice:     l.folder.TakeExitNotice(),
		Player:     l.player,
		Settings:   settings,
		Keeper:     saver,
		OnDraw:     draws.add,
	})
	l.leaveAll()
	if sound.IsDeviceError(err) {
		return l.handleSoundFailure(err)
	}
	if err != nil {
		return fmt.Errorf("the window cannot open. Check the graphics driver, or with no display, try play, host or join with --headless (%w)", err)
	}
	return nil
}

// handleSoundFailure keeps the way back into an online game, which the player did not choose to leave.
func (l *launcher) handleSoundFailure(cause error) error {
	const why = "the sound device failed, and that closed the window. No coins are lost"
	l.folder.SaveExitNotice("last time, " + why)
	if game := l.games.latest(); game != nil && game.Status().Online {
		l.player.SaveRejoinCode(game.Status().Code, time.Now())
	}
	return fmt.Errorf("%s (%w)", why, cause)
}
