// Every Japanese catalogue outside the page's own.
import '../board/messages.ja.js';
import '../api/messages.ja.js';
import '../generate/messages.ja.js';
import '../formats/messages.ja.js';
