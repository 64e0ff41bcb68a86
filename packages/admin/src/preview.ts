import "@ladders/web/preview.tsx";
