/* The floor of the window benchmark: what any libadwaita program pays to show a window. */

#include <adwaita.h>

static void activate(GtkApplication *application) {
  GtkWidget *window = adw_application_window_new(application);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
  gtk_window_set_default_size(GTK_WINDOW(window), 1260, 590);
  gtk_window_present(GTK_WINDOW(window));
}

int main(void) {
  AdwApplication *application = adw_application_new("org.example.Bare", 0);
  /* As in the game, which spares a search for icons. */
  g_application_set_resource_base_path(G_APPLICATION(application), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}
