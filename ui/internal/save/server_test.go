package save

import (
	"bytes"
	"os"
	"testing"
)

func claimServer(t *testing.T, f Folder) *Server {
	t.Helper()
	s, err := f.ClaimServer(false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Release)
	return s
}

func folderWithServer(t *testing.T, text []byte) Folder {
	t.Helper()
	f := Folder(t.TempDir())
	if err := os.WriteFile(f.path(serverFile), text, 0o600); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAServerKeepsItsKeyAndCodeAndLocksItsFolder(t *testing.T) {
	f := Folder(t.TempDir())
	first := claimServer(t, f)
	code := first.Code()
	if _, err := f.ClaimServer(false); err == nil {
		t.Errorf("a second server got %v", err)
	}
	first.Release()
	if err := os.WriteFile(f.path(serverFile), []byte("version = 1\nkey ="), 0o600); err != nil {
		t.Fatal(err)
	}
	if again := claimServer(t, f); again.Code() != code || !again.Identity().Equal(first.Identity()) {
		t.Errorf("after damage and a restart the code is %v, want %v and the same key", again.Code(), code)
	}
}

func TestTheSampleServerIsRead(t *testing.T) {
	sample, err := os.ReadFile("testdata/server-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	s := claimServer(t, folderWithServer(t, sample))
	if s.Code().String() != "4GGT1-W6XHE" || !bytes.Equal(s.Identity().Seed(), bytes.Repeat([]byte{1}, 32)) {
		t.Errorf("read %+v", s.saved)
	}
}

func TestAServerLeavesANewerFileAlone(t *testing.T) {
	const newer = "version = 99\n"
	f := folderWithServer(t, []byte(newer))
	_, err := f.ClaimServer(false)
	if text, _ := os.ReadFile(f.path(serverFile)); err == nil || string(text) != newer {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}

func TestAServerRemembersThatItsCodeWasPublicUntilItHasANewOne(t *testing.T) {
	f := Folder(t.TempDir())
	first := claimServer(t, f)
	if err := first.MarkCodePublic(); err != nil {
		t.Fatal(err)
	}
	first.Release()
	second := claimServer(t, f)
	if second.Release(); !second.CodeWasPublic() {
		t.Error("a restart forgot that the code was public")
	}
	renewed, err := f.ClaimServer(true)
	if err != nil {
		t.Fatal(err)
	}
	renewed.Release()
	last := claimServer(t, f)
	if last.CodeWasPublic() || last.Code() == first.Code() || last.Code() != renewed.Code() || !last.Identity().Equal(first.Identity()) {
		t.Errorf("after a new code, %+v became %+v", first.saved, last.saved)
	}
}
