package slacktest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
)

type storedFile struct {
	File
	length int // as announced
	shared bool
}

func (s *Server) fileJSON(id string) object {
	file, link := s.files[id], s.URL+"/files-pri/"+id
	return object{
		"id": id, "name": file.Name, "size": len(file.Data), "url_private": link, "url_private_download": link,
	}
}

func (s *Server) describeFile(args url.Values) object {
	if s.files[args.Get("file")] == nil {
		return apiError("file_not_found")
	}
	return object{"ok": true, "file": s.fileJSON(args.Get("file"))}
}

func (s *Server) serveDownload(w http.ResponseWriter, r *http.Request) {
	var file *storedFile
	s.locked(func() { file = s.files[r.PathValue("id")] })
	switch {
	case bearer(r) != BotToken || !slices.Contains(s.opts.Scopes, "files:read"):
		http.Redirect(w, r, "/?redir="+url.QueryEscape(r.URL.Path), http.StatusFound)
	case file == nil:
		http.NotFound(w, r)
	default:
		_, _ = w.Write(file.Data)
	}
}

func (s *Server) beginUpload(args url.Values) object {
	length, _ := strconv.Atoi(args.Get("length"))
	switch {
	case length <= 0 || args.Get("filename") == "":
		return s.violationError("missing_argument", "an upload needs a filename and a length")
	case s.noUploads != "":
		return apiError(s.noUploads)
	}
	id := s.newID("F")
	s.files[id] = &storedFile{File: File{Name: args.Get("filename"), AltText: args.Get("alt_txt")}, length: length}
	return object{"ok": true, "file_id": id, "upload_url": s.URL + "/upload/" + id}
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	var data []byte
	if part, _, err := r.FormFile("file"); err == nil {
		data, _ = io.ReadAll(part)
	}
	s.serveCall(w, UploadBytes, "", func() (int, object) {
		file := s.files[r.PathValue("id")]
		if file == nil || len(data) != file.length {
			return http.StatusBadRequest, s.violationError("bad_upload", "the bytes are not those that were announced")
		}
		file.Data = data
		return http.StatusOK, object{"ok": true}
	})
}

func (s *Server) completeUpload(args url.Values) object {
	var named []struct{ ID string }
	if err := json.Unmarshal([]byte(args.Get("files")), &named); err != nil || len(named) != 1 {
		return s.violationError("invalid_arguments", "files must name one file")
	}
	file := s.files[named[0].ID]
	if file == nil || file.Data == nil || file.shared {
		return s.violationError("file_not_found", "no such upload is under way")
	}
	c, apiErr := s.writable(args.Get("channel_id"), "is_archived")
	if apiErr != nil {
		return apiErr
	}
	file.shared = true
	comment := args.Get("initial_comment")
	c.add(Message{Text: s.visibleText(textObject{Type: "mrkdwn", Text: comment}), Fallback: comment, File: &file.File})
	return object{"ok": true, "files": []object{{"id": named[0].ID}}}
}
