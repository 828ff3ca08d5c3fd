// Package uidriver drives the real game from outside: keys, text, a mouse and a gamepad go in, and its
// log and its frames come out. The game runs as a guest of Ebitengine's vmhost, which needs a build
// tag and no change to its source. It draws only when asked, so driving it is cheap.
//
// The frames are drawn by this process, which must run in build/sandbox and needs Xvfb.
package uidriver

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// Display starts copies of the game, and draws their frames.
type Display struct {
	folder     string
	executable string
	err        error
}

// Run builds the game and runs a script with a Display. It must be called from the main goroutine, once.
func Run(script func(*Display)) error {
	if err := checkSandbox(); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "uidriver")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	d := &Display{folder: folder, executable: filepath.Join(folder, "altair")}
	if output, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", d.executable, "altair").CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, output)
	}
	if err := startXvfb(); err != nil {
		return fmt.Errorf("starting Xvfb: %w", err)
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(singleFrameHost(func() { script(d) })); err != nil {
		return fmt.Errorf("drawing for the game: %w", err)
	}
	return d.err
}

func checkSandbox() error {
	for _, family := range []string{"-4", "-6"} {
		if routes, err := exec.Command("ip", family, "route", "show", "default").Output(); err != nil || len(routes) > 0 {
			return errors.New("the game uses multicast, and this network has a default route: run this as root in build/sandbox")
		}
	}
	return nil
}

// startXvfb starts a private X server, so that frames are the same on any desktop. It ends
// when this process does.
func startXvfb() error {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-terminate", "5")
	output, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	var number string
	if _, err := fmt.Fscanln(output, &number); err != nil {
		return err
	}
	return os.Setenv("DISPLAY", ":"+number)
}

// Fatal ends the script, and makes Run return the reason. Only the script's goroutine may call it.
func (d *Display) Fatal(reason error) {
	d.err = reason
	runtime.Goexit()
}

// singleFrameHost is an ebiten.Game whose first frame lasts for the whole script, because a vmhost guest's images can be read
// only within a frame.
type singleFrameHost func()

func (script singleFrameHost) Update() error {
	done := make(chan struct{})
	go func() {
		defer close(done)
		script()
	}()
	<-done
	return ebiten.Termination
}

func (singleFrameHost) Draw(*ebiten.Image) {}

func (singleFrameHost) Layout(width, height int) (int, int) { return width, height }
