"use strict";

function makeSortable(table) {
  const order = new Intl.Collator("en", {numeric: true});
  for (const heading of table.tHead.rows[0].cells) {
    heading.addEventListener("click", () => {
      const ascending = heading.getAttribute("aria-sort") !== "ascending";
      for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const key = (body) => body.rows[0].cells[heading.cellIndex].textContent.trim();
      const sign = ascending ? 1 : -1;
      table.append(...[...table.tBodies].sort((a, b) => sign * order.compare(key(a), key(b))));
    });
  }
}

function makeFilterable(form, findings) {
  const menus = [...form.querySelectorAll("select")];
  for (const menu of menus) {
    const values = new Set(findings.map((finding) => finding.dataset[menu.name]));
    menu.append(new Option("all", ""), ...[...values].filter(Boolean).sort().map((value) => new Option(value)));
  }
  const apply = () => {
    const words = form.elements.title.value.toLowerCase();
    for (const finding of findings) {
      finding.hidden = menus.some((menu) => menu.value && finding.dataset[menu.name] !== menu.value) ||
          !finding.querySelector(".title").textContent.toLowerCase().includes(words);
    }
    const shown = findings.filter((finding) => !finding.hidden).length;
    form.querySelector("output").value = `${shown} of ${findings.length}`;
  };
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
}

function makeOpenable(finding) {
  const title = finding.querySelector(".title");
  title.addEventListener("click", () => title.setAttribute("aria-expanded", finding.classList.toggle("open")));
  if (decodeURIComponent(location.hash) === `#${finding.id}`) title.click();

  const copy = finding.querySelector(".copy");
  const report = finding.querySelector("textarea");
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(report.value);
      copy.textContent = "Copied";
    } catch {
      // A page that comes over plain HTTP has no clipboard.
      report.hidden = false;
      report.select();
      copy.textContent = "Copy the selected text";
    }
  });
}

const table = document.getElementById("findings");
if (table) {
  makeSortable(table);
  makeFilterable(document.getElementById("filters"), [...table.tBodies]);
  for (const finding of table.tBodies) makeOpenable(finding);
}
